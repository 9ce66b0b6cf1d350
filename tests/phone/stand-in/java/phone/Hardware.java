package phone;

/** The display and the speaker, which the C files beside this folder provide. */
public final class Hardware {
    static {
        System.loadLibrary("hardware");
    }

    /** Loads a library as Android's linker would, bound to bionic's stand-in rather than to the JVM's C library. */
    static native boolean preload(String path);

    static native void setRefreshRate(int hertz);

    /** Number 0 is no surface. */
    public static native void setSurface(int number, int width, int height);

    /** How many frames the app has submitted. */
    static native int frames();

    /** Writes the next frame to a file, as rows of RGBA from the bottom up. */
    static native void photograph(String path);

    static native boolean isPhotographing();

    /** Reads one pixel in each frame, until it has the colour of a held key of the pad. */
    static native void watchPixel(int x, int y);

    /** The number of the frame in which the watched pixel changed, or 0. */
    static native int frameOfChange();

    static native boolean isSpeakerOpen();

    static native int loudSamples();

    static native void plugInHeadphones();

    static native int cpuMilliseconds();
}
