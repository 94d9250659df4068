package dev.loadstone.app.ui.paths;

import dev.loadstone.model.value.Name;

/** The addresses of the dashboards. */
public final class DashboardPaths {
    private DashboardPaths() {}

    public static String trendOfDtp(Name dtp) {
        return "trends?dtp=" + DesignPaths.segment(dtp);
    }

    public static String trendOfChain(Name chain) {
        return "trends?chain=" + DesignPaths.segment(chain);
    }

    /** With the last usual request before it. */
    public static String compare(long request) {
        return "compare?b=" + request;
    }
}
