package dev.loadstone.abap.dynamic;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Instance;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.TableType;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The data objects that one statement can name at run time. All workers share it. */
public final class VisibleData {

    private static final Pattern WORD = Pattern.compile("<[\\w$%/-]++>|[\\w$%/~]++(?:=>[\\w$%/~]++)?");
    private static final int CHARACTERS_KEPT = 1_000_000;
    private static final int CHARACTERS_PER_ENTRY = 500;

    private final Map<String, Integer> places = new HashMap<>();
    private final Members members;
    private final Predicate<String> outOfReach;
    private final Cache<String, DataName> names = cache();
    private final Cache<String, WhereText> conditions = cache();

    /** The attributes that the statement may use. */
    public interface Members {

        /** Null if the object has no such attribute, or hides it. The declared class is that of the reference. */
        @Nullable
        Cell find(ClassType declared, Instance object, String name);
    }

    /**
     * The statement hands over a cell for each root: a variable, {@code CLASS=>ATTRIBUTE}, or {@code TABLE[]} for the
     * body behind a header line.
     *
     * @param outOfReach passes the other roots that exist, and so must not be reported as missing
     */
    public VisibleData(List<String> roots, Members members, Predicate<String> outOfReach) {
        roots.forEach(root -> places.put(root, places.size()));
        this.members = members;
        this.outOfReach = outOfReach;
    }

    private static <T> Cache<String, T> cache() {
        return Caffeine.newBuilder()
                .maximumWeight(CHARACTERS_KEPT)
                .<String, T>weigher((text, parsed) -> CHARACTERS_PER_ENTRY + text.length())
                .executor(Runnable::run)
                .build();
    }

    /** All that could be a root in the text, and more. */
    public static List<String> wordsOf(String text) {
        return WORD.matcher(text.toUpperCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    public DataName name(String text) {
        return names.get(text, unknown -> new DataName(this, text));
    }

    /** The condition is a text, or a table of lines. */
    public WhereText where(Cell condition) {
        String text = condition.get() instanceof Table table
                ? " " + String.join("\n ", DynamicColumns.texts(table))
                : " " + condition.text();
        return conditions.get(text, unknown -> new WhereText(this, text));
    }

    /** The places of the roots that the text may name. */
    BitSet namedIn(String text) {
        BitSet named = new BitSet();
        wordsOf(text).stream()
                .flatMap(word -> Stream.of(word, word + "[]"))
                .flatMap(root -> Stream.ofNullable(places.get(root)))
                .forEach(named::set);
        return named;
    }

    DataFinder over(Cell[] roots) {
        return new DataFinder(members, name -> {
            Integer place = places.get(name);
            if (place == null && outOfReach.test(name)) {
                throw AbapException.fatal(
                        name + " exists, but this statement's dynamic name cannot reach it. Name it in a literal");
            }
            return place == null ? null : roots[place];
        });
    }

    /** Begins at the components of a row. */
    DataFinder within(Cell row) {
        return new DataFinder(members, name -> {
            Cell component = DataFinder.component(row, name);
            return component.isBound() ? component : name.equals(TableType.TABLE_LINE) ? row : null;
        });
    }
}
