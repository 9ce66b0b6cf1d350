package phone;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tells the test what has happened, by printing a line such as "event=name&key=value". */
public final class Events {
    /** The fields are names and values in turn, or arrays of those. */
    public static void report(String name, Object... fields) {
        List<Object> flat = new ArrayList<>();
        for (Object field : fields) {
            flat.addAll(field instanceof Object[] several ? Arrays.asList(several) : Arrays.asList(field));
        }
        StringBuilder line = new StringBuilder("event=" + name);
        for (int at = 0; at < flat.size(); at += 2) {
            Object value = flat.get(at + 1);
            if (value != null) line.append("&" + flat.get(at) + "=" + URLEncoder.encode(value.toString(), StandardCharsets.UTF_8));
        }
        System.out.println(line);
    }
}
