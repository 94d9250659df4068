package dev.loadstone.app.cli;

import picocli.CommandLine.Command;

@Command(
        name = "abap",
        description = "Runs and checks ABAP, without a server.",
        subcommands = {AbapRunCommand.class, AbapCheckCommand.class})
final class AbapCommand {}
