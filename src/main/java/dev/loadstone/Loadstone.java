package dev.loadstone;

import dev.loadstone.app.cli.LoadstoneCommand;

/** The program's entry point. */
public final class Loadstone {
    private Loadstone() {}

    public static void main(String[] arguments) {
        System.exit(LoadstoneCommand.commandLine(System.getenv()).execute(arguments));
    }
}
