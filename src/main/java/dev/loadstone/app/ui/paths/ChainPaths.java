package dev.loadstone.app.ui.paths;

import dev.loadstone.model.value.Name;
import dev.loadstone.service.chain.ChainRun;

/** The addresses of the chains' pages. */
public final class ChainPaths {
    private ChainPaths() {}

    public static String chain(Name chain) {
        return "chains/" + DesignPaths.segment(chain);
    }

    public static String run(ChainRun run) {
        return run(Name.ofId(run.chain()), run.id());
    }

    public static String run(Name chain, long run) {
        return chain(chain) + "/runs/" + run;
    }
}
