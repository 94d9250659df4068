package dev.loadstone.model.check;

import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The rules for the names in a chain. Its order and its schedule are checked where chains are run. */
final class ChainRules {
    private ChainRules() {}

    static void check(ChainDefinition chain, ProblemReport report) {
        if (chain.loads().isEmpty()) {
            report.add(ProblemCode.MISSING, Place.of("loads"), "A chain needs at least one DTP.");
        } else if (chain.loads().size() > ChainDefinition.MAX_LOADS) {
            report.add(
                    ProblemCode.LIMIT_EXCEEDED,
                    Place.of("loads"),
                    "A chain has at most " + ChainDefinition.MAX_LOADS + " loads.");
            return;
        }
        Set<Name> loads = new HashSet<>();
        for (Name load : chain.loads()) {
            if (loads.add(load)) {
                report.resolve(Place.of("loads"), ObjectKind.DTP, load);
            } else {
                report.add(ProblemCode.DUPLICATE, Place.of("loads"), load + " is listed twice.", load);
            }
        }
        chain.after().forEach((load, earlier) -> {
            Place where = Place.of("after").child(load);
            List<Name> named = Stream.concat(Stream.of(load), earlier.stream()).toList();
            if (named.contains(Name.of(""))) {
                report.add(
                        ProblemCode.MISSING,
                        where,
                        "A dependency needs a load and what it waits for. Choose both, or remove it.");
                return;
            }
            named.stream()
                    .filter(name -> !loads.contains(name))
                    .forEach(name -> report.add(
                            ProblemCode.UNKNOWN_NAME,
                            where,
                            name + " is not one of the chain's loads." + Spelling.hint(name, chain.loads()),
                            name));
        });
    }
}
