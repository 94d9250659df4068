package dev.loadstone.ui.dashboard;

import dev.loadstone.model.Name;
import dev.loadstone.ui.design.DesignPaths;

/** The addresses of the dashboards. */
public final class DashboardPaths {
    private DashboardPaths() {}

    public static String trendOfDtp(Name dtp) {
        return "trends?dtp=" + DesignPaths.segment(dtp);
    }

    public static String trendOfChain(Name chain) {
        return "trends?chain=" + DesignPaths.segment(chain);
    }

    /** With the green request before it. */
    public static String compare(long request) {
        return "compare?b=" + request;
    }
}
