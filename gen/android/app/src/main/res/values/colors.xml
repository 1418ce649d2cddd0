<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="brand">#5638C9</color>
    <color name="page">#FAF8F4</color>
</resources>
