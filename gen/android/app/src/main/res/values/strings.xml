<resources>
    <string name="app_name">"Hunch"</string>
    <string name="main_activity_title">"Hunch"</string>
</resources>