package dev.loadstone.ui.chain;

import dev.loadstone.chain.ChainRun;
import dev.loadstone.model.Name;
import dev.loadstone.ui.design.DesignPaths;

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
