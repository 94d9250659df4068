package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import java.text.Collator;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The order of SORT ... AS TEXT: letters before accents, and accents before case, as most Latin alphabets have it.
 *
 * @param asText for each column; one that holds no text is sorted as usual all the same
 */
public record TextOrder(List<Column> columns, List<Boolean> descending, List<Boolean> asText) {

    public void sort(Table table) {
        // A collator is not for many threads. Left alone it would pass over blanks, so words are compared one by one.
        Collator collator = Collator.getInstance(Locale.ROOT);
        table.sortBy((left, right) -> {
            for (int index = 0; index < columns.size(); index++) {
                Column column = columns.get(index);
                Object one = Data.get(left, column);
                Object other = Data.get(right, column);
                boolean text = asText.get(index)
                        && (column.type().is(Scalar.Kind.C) || column.type().is(Scalar.Kind.STRING));
                int order = text
                        ? Arrays.compare(
                                ((String) one).split(" ", -1), ((String) other).split(" ", -1), collator::compare)
                        : Comparisons.compare(one, other, column.type());
                if (order != 0) {
                    return descending.get(index) ? -order : order;
                }
            }
            return 0;
        });
    }
}
