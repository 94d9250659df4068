package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.StatementReader;
import dev.loadstone.abap.type.Type;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one worker remembers of a SELECT with dynamic clauses. */
public final class DynamicSelect {
    private static final int MOST_TEXTS = 256;
    private static final int LONGEST_KEPT_TEXT = 4_000;

    /** The engine keeps a reader's buffers until the load ends. */
    private static final int MOST_READERS = 32;

    private final DynamicSite site;
    private final DataAccess data;
    private final Map<List<String>, Wording> wordings = new LinkedHashMap<>();
    private final Map<ReadStatement, StatementReader> readers = new HashMap<>();

    /** One set of texts: the offers that they need, and their meaning for the types that those had last. */
    static final class Wording {
        private final boolean[] wanted;
        private List<Type> types = List.of();
        private @Nullable DynamicPlan plan;

        private Wording(DynamicSite site, List<String> texts) {
            List<String> paths = DataPaths.outsideLiterals(String.join("\n", texts));
            wanted = new boolean[site.offers().size()];
            IntStream.range(0, wanted.length).forEach(index -> {
                Offer offer = site.offers().get(index);
                String whole = offer.path().replace(DataPaths.BODY, "");
                wanted[index] =
                        offer.written() != null || paths.stream().anyMatch(path -> DataPaths.isWithin(path, whole));
            });
        }

        boolean wants(int offer) {
            return wanted[offer];
        }

        DynamicPlan plan(List<Type> given, Supplier<DynamicPlan> check) {
            if (plan == null || !types.equals(given)) {
                plan = check.get();
                types = given;
            }
            return plan;
        }
    }

    DynamicSelect(DynamicSite site, DataAccess data) {
        this.site = site;
        this.data = data;
    }

    public DynamicRead begin() {
        return new DynamicRead(site, this);
    }

    Wording wording(List<String> texts) {
        Wording wording = wordings.get(texts);
        if (wording == null) {
            wording = new Wording(site, texts);
            if (wordings.size() == MOST_TEXTS) {
                wordings.remove(wordings.keySet().iterator().next());
            }
            if (texts.stream().mapToLong(String::length).sum() <= LONGEST_KEPT_TEXT) {
                wordings.put(texts, wording);
            }
        }
        return wording;
    }

    StatementReader reader(ReadStatement statement) {
        if (readers.size() < MOST_READERS || readers.containsKey(statement)) {
            return readers.computeIfAbsent(
                    statement, first -> data.prepare(List.of(statement)).getFirst());
        }
        return data.prepare(List.of(new ReadStatement(
                        statement.where(), statement.line(), statement.query(), statement.parameterForms(), true)))
                .getFirst();
    }
}
