<resources>
    <string name="app_name">"Hunch"</string>
    <string name="main_activity_title">"Hunch"</string>
    <string name="old_web_view">Hunch needs a newer Android System WebView. Update it in the Play Store, then open Hunch again.</string>
</resources>