package dev.loadstone;

import dev.loadstone.app.cli.LoadstoneCommand;
import dev.loadstone.app.cli.TunedJvm;
import java.io.IOException;
import java.util.List;

/** The program's entry point. */
public final class Loadstone {
    private Loadstone() {}

    public static void main(String[] arguments) throws IOException {
        if (TunedJvm.isWanted(List.of(arguments))) {
            System.exit(TunedJvm.serve(List.of(arguments)));
        }
        TunedJvm.endWithParent();
        System.exit(LoadstoneCommand.commandLine(System.getenv()).execute(arguments));
    }
}
