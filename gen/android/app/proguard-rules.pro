# The page calls this by name.
-keepclassmembers class org.hunchgames.hunch.AudioFocus {
    @android.webkit.JavascriptInterface <methods>;
}
