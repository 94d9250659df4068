package dev.loadstone.app.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

@Command(name = "ready", description = "Says whether the data of chains is ready. The exit status is 0 only if it is.")
final class ReadyCommand extends ClientCommand {

    @Parameters(arity = "0..*", paramLabel = "CHAIN", description = "The chains to ask for (default: all).")
    private List<String> names = List.of();

    ReadyCommand(Environment environment) {
        super(environment);
    }

    @Override
    Outcome execute(ApiClient api) {
        ArrayNode chains = JsonNodeFactory.instance.arrayNode();
        names.forEach(name -> chains.add(api.get("/chains/" + ApiClient.segment(name))));
        if (names.isEmpty()) {
            api.get("/chains").forEach(chains::add);
        }
        if (chains.isEmpty()) {
            return new Outcome(false, chains, List.of("There is no chain that says which data is due."));
        }
        return new Outcome(
                chains.valueStream()
                        .allMatch(chain -> chain.path("state").asString().equals("ready")),
                chains,
                chains.valueStream().map(ChainText::readiness).toList());
    }
}
