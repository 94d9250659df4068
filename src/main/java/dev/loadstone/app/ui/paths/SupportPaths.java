package dev.loadstone.app.ui.paths;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.Location;
import dev.loadstone.model.value.Name;

/** The addresses of the workbench's screens. */
public final class SupportPaths {
    private SupportPaths() {}

    /** The first package of the next load. */
    public static String simulate(Name dtp) {
        return "simulate/" + DesignPaths.segment(dtp);
    }

    public static String simulateDraft(Name dtp) {
        return simulate(dtp) + "?draft=true";
    }

    /** The package that failed, or else the first. */
    public static String simulateRequest(Name dtp, long request) {
        return simulate(dtp) + "?request=" + request;
    }

    /** A package of a request, opened at a record if that is not 0. */
    public static String simulateRecord(Name dtp, long request, int packageNumber, int record) {
        return simulateRequest(dtp, request) + "&package=" + packageNumber + (record > 0 ? "&record=" + record : "");
    }

    public static String simulateFile(Name dtp, long file, int packageNumber) {
        return simulate(dtp) + "?file=" + file + "&package=" + packageNumber;
    }

    public static String simulateErrors(Name dtp) {
        return simulate(dtp) + "?errors=true";
    }

    public static String trace(long request) {
        return MonitorPaths.request(request) + "/trace";
    }

    public static void open(String path) {
        Location location = new Location(path);
        UI.getCurrent().navigate(location.getPath(), location.getQueryParameters());
    }
}
