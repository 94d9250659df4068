package dev.loadstone.engine.figures;

/**
 * Where rows were dropped. All but the first add up to {@link RowCounts#filtered}.
 *
 * @param filter by the DTP's filter, before they counted as read; 0 where a database applied it unseen
 * @param rules by a lookup's {@code on-miss: skip}, a formula, a field routine or the expert routine
 * @param target as not meant for the target: other partitions in a reload, reversing images for master data
 */
public record Removals(long filter, long exit, long start, long rules, long end, long target) {
    public static final Removals NONE = new Removals(0, 0, 0, 0, 0, 0);

    public Removals plus(Removals other) {
        return new Removals(
                filter + other.filter,
                exit + other.exit,
                start + other.start,
                rules + other.rules,
                end + other.end,
                target + other.target);
    }
}
