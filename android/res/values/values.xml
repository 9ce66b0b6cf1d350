<resources>
  <string name="name">Pocket Arcade</string>
  <color name="sky">#292149</color>
  <style name="Arcade" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
    <item name="android:windowBackground">@color/sky</item>
  </style>
</resources>
