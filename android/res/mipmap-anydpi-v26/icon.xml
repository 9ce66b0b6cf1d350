<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@mipmap/icon_back"/>
  <foreground android:drawable="@mipmap/icon_front"/>
  <monochrome android:drawable="@mipmap/icon_themed"/>
</adaptive-icon>
