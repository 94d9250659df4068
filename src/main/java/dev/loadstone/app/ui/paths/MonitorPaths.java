package dev.loadstone.app.ui.paths;

import dev.loadstone.model.value.Name;

/** The addresses of the monitor's pages. */
public final class MonitorPaths {
    public static final String LOADS = "loads";

    private MonitorPaths() {}

    public static String request(long id) {
        return "requests/" + id;
    }

    public static String requestsOf(Name dtp) {
        return "requests?dtp=" + DesignPaths.segment(dtp);
    }

    public static String source(Name source) {
        return "sources/" + DesignPaths.segment(source);
    }

    public static String file(Name source, long file) {
        return source(source) + "/files/" + file;
    }

    public static String store(Name store) {
        return "stores/" + DesignPaths.segment(store);
    }

    public static String errors(Name dtp) {
        return "errors/" + DesignPaths.segment(dtp);
    }
}
