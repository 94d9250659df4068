package dev.loadstone.service.chain;

import dev.loadstone.model.check.Usage;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which load of a chain waits for which, and why. Loads that the model lacks are left out. */
public final class ChainOrder {
    private final List<Name> loads;
    private final Map<Name, Map<Name, Link>> links = new HashMap<>();
    private List<Link> cycle = List.of();

    /** The load waits for the earlier one. The reason is a sentence without its full stop. */
    public record Link(Name load, Name earlier, String reason) {}

    public ChainOrder(Model model, Usage usage, ChainDefinition chain) {
        List<StoreAccess> all = chain.loads().stream()
                .distinct()
                .limit(ChainDefinition.MAX_LOADS)
                .flatMap(load -> StoreAccess.of(model, usage, load).stream())
                .toList();
        loads = all.stream().map(StoreAccess::load).toList();
        for (StoreAccess reader : all) {
            for (StoreAccess writer : all) {
                if (reader.reads(writer.target()) && !reader.target().equals(writer.target())) {
                    require(reading(reader, writer));
                }
            }
        }
        chain.after()
                .forEach((load, earlier) -> earlier.stream()
                        .filter(other -> loads.contains(load) && loads.contains(other))
                        .forEach(other -> require(new Link(load, other, load + " is set to wait for " + other))));
        all.forEach(reader -> awaitWritersOfAreas(reader, all));
        orderWritersOfOneStore(all);
        orderReadersOfAnyStore(all);
    }

    /** Such a load waits for all that need not wait for it. Of two such loads, the list decides. */
    private void orderReadersOfAnyStore(List<StoreAccess> all) {
        for (StoreAccess reader : all.reversed()) {
            for (StoreAccess writer : reader.readsAny() ? all : List.<StoreAccess>of()) {
                if (path(writer.load(), reader.load()).isEmpty()
                        && path(reader.load(), writer.load()).isEmpty()) {
                    add(new Link(
                            reader.load(),
                            writer.load(),
                            reader.load() + " works out the name of a table when it runs, so it may read "
                                    + writer.target() + ", which " + writer.load() + " writes"));
                }
            }
        }
    }

    /** A load that can write the area itself needs no other. None of this may overrule what is settled already. */
    private void awaitWritersOfAreas(StoreAccess reader, List<StoreAccess> all) {
        for (Name area : reader.areas().read()) {
            for (StoreAccess writer : all) {
                if (writer.areas().written().contains(area)
                        && !reader.areas().written().contains(area)
                        && path(writer.load(), reader.load()).isEmpty()) {
                    add(new Link(
                            reader.load(),
                            writer.load(),
                            reader.load() + " reads the area " + area + ", which " + writer.load() + " writes"));
                }
            }
        }
    }

    /** Those that read the store go last, otherwise the list decides; neither may overrule what is settled already. */
    private void orderWritersOfOneStore(List<StoreAccess> all) {
        List<StoreAccess> writers = all.stream()
                .sorted(Comparator.comparing(each -> each.reads(each.target())))
                .toList();
        for (int later = 1; later < writers.size(); later++) {
            StoreAccess second = writers.get(later);
            for (int earlier = later - 1; earlier >= 0; earlier--) {
                StoreAccess first = writers.get(earlier);
                boolean reads = second.reads(first.target());
                if (second.target().equals(first.target())
                        && (reads || second.overwrites())
                        && path(first.load(), second.load()).isEmpty()
                        && path(second.load(), first.load()).isEmpty()) {
                    add(
                            reads
                                    ? reading(second, first)
                                    : new Link(
                                            second.load(),
                                            first.load(),
                                            second.load() + " may overwrite what " + first.load() + " writes to "
                                                    + first.target()));
                }
            }
        }
    }

    private static Link reading(StoreAccess reader, StoreAccess writer) {
        return new Link(
                reader.load(),
                writer.load(),
                reader.load() + " reads " + writer.target() + ", which " + writer.load() + " writes");
    }

    private void require(Link link) {
        Optional<List<Link>> back = path(/* load= */ link.earlier(), /* earlier= */ link.load());
        if (back.isEmpty()) {
            add(link);
        } else if (cycle.isEmpty()) {
            cycle = Stream.concat(Stream.of(link), back.get().stream()).toList();
        }
    }

    private void add(Link link) {
        links.computeIfAbsent(link.load(), load -> new LinkedHashMap<>()).putIfAbsent(link.earlier(), link);
    }

    /** The links by which a load waits for the other, if it does. */
    private Optional<List<Link>> path(Name load, Name earlier) {
        return path(load, earlier, new HashSet<>());
    }

    private Optional<List<Link>> path(Name load, Name earlier, Set<Name> seen) {
        if (load.equals(earlier)) {
            return Optional.of(new ArrayList<>());
        }
        if (seen.add(load)) {
            for (Link link : linksOf(load)) {
                Optional<List<Link>> rest = path(link.earlier(), earlier, seen);
                if (rest.isPresent()) {
                    rest.get().add(0, link);
                    return rest;
                }
            }
        }
        return Optional.empty();
    }

    public List<Link> linksOf(Name load) {
        return List.copyOf(links.getOrDefault(load, Map.of()).values());
    }

    /** Links that lead in a circle; empty for a chain that can run. */
    public List<Link> cycle() {
        return cycle;
    }

    /** Each load after those that it waits for, and otherwise as listed. */
    public List<Name> sequence() {
        Set<Name> placed = new LinkedHashSet<>();
        loads.forEach(load -> place(load, placed));
        return List.copyOf(placed);
    }

    private void place(Name load, Set<Name> placed) {
        if (!placed.contains(load)) {
            linksOf(load).forEach(link -> place(link.earlier(), placed));
            placed.add(load);
        }
    }
}
