package app.pocketarcade;

import android.content.Intent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicReference;

/** Export and import through the system's file chooser, which needs no permission. */
final class Documents {
    private static final int EXPORT = 1, IMPORT = 2, MOST_BYTES = 1024 * 1024;

    /** A word such as "exported", or "bytes:" and a letter for each of the file's bytes. */
    final AtomicReference<String> outcome = new AtomicReference<>();

    /** Static, since the activity may be made anew while the chooser is open. */
    private static volatile String outgoing;

    private final GameActivity activity;

    Documents(GameActivity activity) {
        this.activity = activity;
    }

    void export(String name, String text) {
        outgoing = text;
        String type = name.endsWith(".json") ? "application/json" : "text/plain";
        ask(new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type).putExtra(Intent.EXTRA_TITLE, name), EXPORT);
    }

    void pick() {
        ask(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), IMPORT);
    }

    private void ask(final Intent intent, final int request) {
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                try {
                    activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
                } catch (RuntimeException noChooser) {
                    outcome.set("failed");
                }
            }
        });
    }

    void answer(final int request, final Intent chosen) {
        new Thread() {
            @Override
            public void run() {
                try {
                    outcome.set(request == EXPORT ? write(chosen) : read(chosen));
                } catch (IOException | RuntimeException failure) {
                    outcome.set("failed");
                }
                activity.askForAFrame();
            }
        }.start();
    }

    private String write(Intent chosen) throws IOException {
        byte[] bytes = outgoing.getBytes("UTF-8");
        try (OutputStream file = activity.getContentResolver().openOutputStream(chosen.getData(), "wt")) {
            file.write(bytes);
        }
        return "exported";
    }

    private String read(Intent chosen) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream file = activity.getContentResolver().openInputStream(chosen.getData())) {
            byte[] chunk = new byte[8192];
            for (int count; bytes.size() <= MOST_BYTES && (count = file.read(chunk)) >= 0; ) bytes.write(chunk, 0, count);
        }
        return "bytes:" + bytes.toString("ISO-8859-1");
    }
}
