package dev.loadstone.engine.lookup;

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

    /** The name under which the attaches to an area are counted. */
    public static String nameOfArea(String area) {
        return "area." + area;
    }

    /** The sum, under the strategy of the later figures unless those read nothing. */
    public ReadFigures plus(ReadFigures later) {
        ReadFigures chosen = later.reads > 0 || reads == 0 ? later : this;
        return new ReadFigures(
                name,
                store,
                chosen.strategy,
                chosen.reason,
                reads + later.reads,
                hits + later.hits,
                found + later.found,
                queries + later.queries,
                nanos + later.nanos);
    }
}
