package app.pocketarcade;

import android.hardware.input.InputManager;
import android.view.InputDevice;
import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;

/** Tells the game each change in the first four pads. */
final class Gamepads implements InputManager.InputDeviceListener {
    private static final int NOBODY = Integer.MIN_VALUE;
    private static final int[] IN_THE_WEBS_ORDER = {
        KeyEvent.KEYCODE_BUTTON_A, KeyEvent.KEYCODE_BUTTON_B, KeyEvent.KEYCODE_BUTTON_X, KeyEvent.KEYCODE_BUTTON_Y,
        KeyEvent.KEYCODE_BUTTON_L1, KeyEvent.KEYCODE_BUTTON_R1, KeyEvent.KEYCODE_BUTTON_L2, KeyEvent.KEYCODE_BUTTON_R2,
        KeyEvent.KEYCODE_BUTTON_SELECT, KeyEvent.KEYCODE_BUTTON_START, KeyEvent.KEYCODE_BUTTON_THUMBL,
        KeyEvent.KEYCODE_BUTTON_THUMBR, KeyEvent.KEYCODE_DPAD_UP, KeyEvent.KEYCODE_DPAD_DOWN, KeyEvent.KEYCODE_DPAD_LEFT,
        KeyEvent.KEYCODE_DPAD_RIGHT,
    };

    private final int[] devices = {NOBODY, NOBODY, NOBODY, NOBODY}, keys = new int[4], axes = new int[4];
    private final GameView view;

    Gamepads(GameView view) {
        this.view = view;
    }

    boolean press(int key, KeyEvent event, boolean down) {
        for (int bit = 0; bit < IN_THE_WEBS_ORDER.length; bit++) {
            int seat = key == IN_THE_WEBS_ORDER[bit] ? seatOf(event) : -1;
            if (seat < 0) continue;
            keys[seat] = down ? keys[seat] | 1 << bit : keys[seat] & ~(1 << bit);
            return tell(seat);
        }
        return false;
    }

    boolean move(MotionEvent event) {
        int seat = seatOf(event);
        if (seat < 0) return false;
        float across = event.getAxisValue(MotionEvent.AXIS_HAT_X), down = event.getAxisValue(MotionEvent.AXIS_HAT_Y);
        int hat = (down < -0.5f ? 1 : 0) | (down > 0.5f ? 2 : 0) | (across < -0.5f ? 4 : 0) | (across > 0.5f ? 8 : 0);
        int x = Math.round(100 * event.getAxisValue(MotionEvent.AXIS_X)), y = Math.round(100 * event.getAxisValue(MotionEvent.AXIS_Y));
        axes[seat] = hat << 12 | (x & 0xff) << 16 | y << 24;
        return tell(seat);
    }

    private int seatOf(InputEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_GAMEPAD) && !event.isFromSource(InputDevice.SOURCE_JOYSTICK)) return -1;
        int seat = seatWith(event.getDeviceId());
        if (seat < 0) seat = seatWith(NOBODY);
        if (seat >= 0) devices[seat] = event.getDeviceId();
        return seat;
    }

    private int seatWith(int device) {
        for (int seat = 0; seat < devices.length; seat++) {
            if (devices[seat] == device) return seat;
        }
        return -1;
    }

    private boolean tell(int seat) {
        Native.setGamepad(seat, devices[seat] != NOBODY, keys[seat] | axes[seat]);
        view.askForAFrame();
        return true;
    }

    @Override
    public void onInputDeviceRemoved(int device) {
        for (int seat = 0; seat < devices.length; seat++) {
            if (devices[seat] != device) continue;
            devices[seat] = NOBODY;
            keys[seat] = axes[seat] = 0;
            tell(seat);
        }
    }

    @Override
    public void onInputDeviceAdded(int device) {}

    @Override
    public void onInputDeviceChanged(int device) {}
}
