package dev.loadstone.model.check;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an object needs without declaring it.
 *
 * @param used what it reads or runs, such as the stores and libraries of its routines
 * @param typeGivers what it only takes a type from
 * @param searches one for each name that it looks for in the whole model, passing the definitions that have it
 * @param readsAnyStore whether it works out the name of a table when it runs, and so may read more than it uses
 */
public record ImplicitDependencies(
        Set<ObjectId> used,
        Set<ObjectId> typeGivers,
        List<Predicate<Definition>> searches,
        AreaAccess areas,
        boolean readsAnyStore) {
    public static final ImplicitDependencies NONE = new ImplicitDependencies(Set.of(), Set.of(), List.of());

    public ImplicitDependencies(Set<ObjectId> used, Set<ObjectId> typeGivers, List<Predicate<Definition>> searches) {
        this(used, typeGivers, searches, AreaAccess.NONE, false);
    }

    public ImplicitDependencies and(ImplicitDependencies more) {
        return new ImplicitDependencies(
                union(used, more.used),
                union(typeGivers, more.typeGivers),
                Stream.concat(searches.stream(), more.searches.stream()).toList(),
                areas.and(more.areas),
                readsAnyStore || more.readsAnyStore);
    }

    SortedSet<ObjectId> objects() {
        return union(used, typeGivers);
    }

    boolean wouldFind(Definition definition) {
        return searches.stream().anyMatch(search -> search.test(definition));
    }

    List<Definition> foundIn(Model model) {
        return searches.isEmpty()
                ? List.of()
                : model.all().stream().filter(this::wouldFind).toList();
    }

    private static SortedSet<ObjectId> union(Set<ObjectId> one, Set<ObjectId> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toCollection(TreeSet::new));
    }
}
