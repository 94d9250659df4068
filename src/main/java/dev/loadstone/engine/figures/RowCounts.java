package dev.loadstone.engine.figures;

/**
 * The row balance: read - filtered - errors - merged + generated = written.
 *
 * @param errors held rows included
 */
public record RowCounts(long read, long filtered, long errors, long merged, long generated, long written) {
    public static final RowCounts NONE = new RowCounts(0, 0, 0, 0, 0, 0);

    public RowCounts plus(RowCounts other) {
        return new RowCounts(
                read + other.read,
                filtered + other.filtered,
                errors + other.errors,
                merged + other.merged,
                generated + other.generated,
                written + other.written);
    }
}
