package app.pocketarcade;

import java.io.IOException;

/** UTF-8, UTF-16 as Notepad saves it, or Korean as Excel does. */
final class TextFile {
    private static final char UNREADABLE = '\ufffd';

    static String decode(byte[] bytes) throws IOException {
        if (zerosFrom(1, bytes) > bytes.length / 4) return new String(bytes, "UTF-16LE");
        if (zerosFrom(0, bytes) > bytes.length / 4) return new String(bytes, "UTF-16BE");
        String text = new String(bytes, "UTF-8");
        if (text.indexOf(UNREADABLE) < 0) return text;
        String korean = new String(bytes, "EUC-KR");
        return korean.indexOf(UNREADABLE) < 0 ? korean : text;
    }

    private static int zerosFrom(int first, byte[] bytes) {
        int count = 0;
        for (int index = first; index < bytes.length; index += 2) count += bytes[index] == 0 ? 1 : 0;
        return count;
    }
}
