<?xml version="1.0" encoding="utf-8"?>
<!-- The mark of ui/icon.svg, inside the part of an adaptive icon that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="768" android:viewportHeight="768">
    <group android:translateX="128" android:translateY="128">
        <path android:pathData="M186,186 a70,70 0 1 1 108,59 c-24,16 -38,28 -38,55"
            android:strokeColor="#FFFFFF" android:strokeWidth="52" android:strokeLineCap="round" />
        <path android:pathData="M166,390 h180"
            android:strokeColor="#F6C544" android:strokeWidth="52" android:strokeLineCap="round" />
    </group>
</vector>
