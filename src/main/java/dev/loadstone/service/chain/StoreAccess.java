package dev.loadstone.service.chain;

import dev.loadstone.engine.lookup.ReadFigures;
import dev.loadstone.model.check.AreaAccess;
import dev.loadstone.model.check.Usage;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.request.RequestSummary;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The stores that a DTP reads and the one that it writes.
 *
 * @param source the source or store that it extracts, with its members
 * @param lookedUp what its lookups and routines read
 * @param readsAny whether its routines work out the name of a table, and so may read any other store too
 * @param overwrites whether the order of loads decides what the target holds
 */
record StoreAccess(
        Name load,
        Set<Name> source,
        Set<Name> lookedUp,
        boolean readsAny,
        Name target,
        boolean overwrites,
        AreaAccess areas) {

    static Optional<StoreAccess> of(Model model, Usage usage, Name load) {
        if (model.find(new ObjectId(ObjectKind.DTP, load)).orElse(null) instanceof DtpDefinition dtp
                && model.find(new ObjectId(ObjectKind.TRANSFORMATION, dtp.transformation()))
                                .orElse(null)
                        instanceof TransformationDefinition transformation) {
            boolean overwrites = model.findStore(transformation.target())
                    .filter(store -> store.type().overwrites())
                    .isPresent();
            return Optional.of(new StoreAccess(
                    dtp.name(),
                    withMembers(model, Set.of(transformation.source())),
                    withMembers(model, lookedUp(model, usage, dtp, transformation)),
                    usage.readsAnyStore(model, dtp),
                    transformation.target(),
                    overwrites,
                    withRoutines(model, dtp, transformation)
                            .map(object -> usage.areasInRoutines(model, object))
                            .reduce(AreaAccess.NONE, AreaAccess::and)));
        }
        return Optional.empty();
    }

    private static Set<Name> lookedUp(
            Model model, Usage usage, DtpDefinition dtp, TransformationDefinition transformation) {
        Set<Name> stores = new HashSet<>();
        transformation.lookups().values().forEach(lookup -> stores.add(lookup.store()));
        withRoutines(model, dtp, transformation)
                .flatMap(object -> usage.usesInRoutines(model, object).stream())
                .flatMap(used -> used.kind() == ObjectKind.AREA
                        ? usage.usesInRoutines(model, model.find(used).orElseThrow()).stream()
                        : Stream.of(used))
                .filter(used -> used.kind() == ObjectKind.STORE)
                .forEach(used -> stores.add(used.name()));
        return stores;
    }

    private static Stream<Definition> withRoutines(
            Model model, DtpDefinition dtp, TransformationDefinition transformation) {
        return Stream.concat(Stream.of(dtp, transformation), model.findSource(transformation.source()).stream());
    }

    private static Set<Name> withMembers(Model model, Set<Name> named) {
        Set<Name> stores = new HashSet<>(named);
        for (Name store : named) {
            model.findStore(store).ifPresent(found -> stores.addAll(found.members()));
        }
        return stores;
    }

    /** With the stores that the request of a load that {@link #readsAny} has actually read. */
    StoreAccess in(RequestSummary request, Model model) {
        if (!readsAny) {
            return this;
        }
        Set<Name> read = new HashSet<>(lookedUp);
        request.totals().lookups().stream().flatMap(ReadFigures::stores).forEach(read::add);
        return new StoreAccess(load, source, withMembers(model, read), readsAny, target, overwrites, areas);
    }

    boolean reads(Name store) {
        return source.contains(store) || lookedUp.contains(store);
    }
}
