<resources>
    <style name="Theme.hunch" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
