<?xml version="1.0" encoding="UTF-8"?>
<!-- No key or mouse bindings, so that everything reaches the program. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse/>
  <focus>
    <focusNew>yes</focusNew>
  </focus>
  <desktops>
    <number>1</number>
  </desktops>
  <!-- In the corner, a window's coordinates are the screen's. -->
  <applications>
    <application class="*">
      <decor>no</decor>
      <position force="yes">
        <x>0</x>
        <y>0</y>
      </position>
    </application>
  </applications>
</openbox_config>
