package dev.loadstone.engine.lookup;

import dev.loadstone.model.value.Name;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one lookup or one SELECT did, in a package or summed over several.
 *
 * @param name the lookup's name, or {@code where:line} of a SELECT
 * @param strategy the one that was used: {@code row}, {@code package}, {@code load} or {@code shared}
 * @param reason why, as a sentence that holds no row data
 * @param nanos spent on queries and on waiting for another worker's
 */
public record ReadFigures(
        String name,
        String store,
        String strategy,
        String reason,
        long reads,
        long hits,
        long found,
        long queries,
        long nanos) {

    private static final String SEPARATOR = ", ";

    static String text(Stream<Name> stores) {
        return stores.map(Name::id).collect(Collectors.joining(SEPARATOR));
    }

    /** A dynamic SELECT may have read others in each execution. */
    public Stream<Name> stores() {
        return Stream.of(store.split(SEPARATOR, -1)).filter(id -> !id.isEmpty()).map(Name::ofId);
    }

    /** The name under which the attaches to an area are counted. */
    public static String nameOfArea(String area) {
        return "area." + area;
    }

    /** The sum, under the strategy of the later figures unless those read nothing. */
    public ReadFigures plus(ReadFigures later) {
        ReadFigures chosen = later.reads > 0 || reads == 0 ? later : this;
        return new ReadFigures(
                name,
                store.equals(later.store)
                        ? store
                        : text(Stream.concat(stores(), later.stores()).distinct()),
                chosen.strategy,
                chosen.reason,
                reads + later.reads,
                hits + later.hits,
                found + later.found,
                queries + later.queries,
                nanos + later.nanos);
    }
}
