package dev.loadstone.service.rename;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.ConnectionPasswords;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.TestApi;
import dev.loadstone.testing.WarehouseCalls;
import dev.loadstone.testing.WarehouseTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;

/** Two warehouses live the same life. In the middle of it, one has each of its objects and fields renamed. */
class RenamedTwinTest extends ApplicationTest {

    private static final String ORDER_HEADER = "DOC,ITEM,YEAR,MAT,QTY";
    private static final List<String> STORES =
            List.of("MATERIAL", "SALES", "STRICT", "BOTH", "CUBE", "RAW", "TOTAL", "STOCK", "YEARS", "COPY");

    @Autowired
    private ConnectionPasswords passwords;

    @Autowired
    private Catalog catalog;

    @Test
    void aWarehouseGoesOnAsIfNothingHadBeenRenamed() throws IOException {
        Twin plain = new Twin();
        plain.liveFirstHalf();
        plain.liveSecondHalf();

        Twin renamed = new Twin();
        renamed.liveFirstHalf();
        renamed.renameEverything();
        assertThat(renamed.columnsWithOldNames()).isSubsetOf(NameColumnsTest.AS_WRITTEN);
        renamed.liveSecondHalf();

        assertThat(renamed.diary).containsExactlyElementsOf(plain.diary);
    }

    private final class Twin implements WarehouseCalls {

        private final String oldPrefix = unique("");
        private final List<String> diary = new ArrayList<>();
        private String prefix = oldPrefix;
        private UnaryOperator<String> field = name -> name;
        private JsonNode red;
        private JsonNode secondRun;
        private long firstSales;

        @Override
        public TestApi admin() {
            return api(Role.ADMIN);
        }

        @Override
        public String own(String text) {
            return text.replace("$", prefix);
        }

        private void insertMoves(String values) {
            database().execute("INSERT INTO public." + oldPrefix + "table VALUES " + values);
        }

        void liveFirstHalf() throws IOException {
            database().execute(own("CREATE TABLE public.$table (id int PRIMARY KEY, mat text, qty int, stamp int)"));
            model(
                    "{kind: connection, name: $ERP, url: '%s', user: %s}"
                            .formatted(database().bareUrl(), database().user()),
                    new ClassPathResource("rename/warehouse.yaml").getContentAsString(StandardCharsets.UTF_8));
            passwords.set(Name.of(own("$ERP")), database().password());
            stage("$MATS", "MAT,FAMILY,PRICE", "A,Tools,5", "B,Toys,7");
            stage(
                    "$ORDERS",
                    ORDER_HEADER,
                    "1|a,1,2023,A,1",
                    "1|a,2,2024,B,4",
                    "2,1,2024,A,3",
                    "3,1,2024,C,9",
                    "4,1,2019,A,1");
            insertMoves("(1, 'A', 10, 1), (2, 'B', 20, 2)");
            firstSales = requestOf(runChain(), "$SALES");
            note(load("$YEARS"));
            note(load("$COPY"));
            red = run("$STRICT", "{}");
            note(red);
            stage("$ORDERS", ORDER_HEADER, "1|a,2,2024,B,6", "5,1,2023,D,2");
            insertMoves("(3, 'A', 1, 3)");
            secondRun = runChain();
            correctStackedRow(0, "QTY", "8");
            stage("$ORDERS", ORDER_HEADER, "1|a,1,2023,B,5", "2,1,2024,A,1", "6,1,2023,A,7");
            note(load("$YEARS", "{'partition': 'OLD'}"));
            post("/stores/$SALES/deletions", "{'where': {'ITEM': [7]}}").expect(200);
            noteEverything();
        }

        /** The new names of the fields sort in the opposite order, and the objects go first and last in turn. */
        void renameEverything() {
            RenamingCalls calls = new RenamingCalls(this);
            UnaryOperator<String> reversed = name -> (char) ('Z' - (name.charAt(0) - 'A')) + "_" + name;
            for (Definition object : objects()) {
                String path = Words.of(object.kind()) + "/";
                String newName = object.name().id().replace(oldPrefix, oldPrefix + "NEW_");
                calls.rename(path + object.name(), newName);
                if (object.kind().sharesNamespaceWith(ObjectKind.STORE)) {
                    for (Name name : Field.names(
                            catalog.model().extractedFields(Name.of(newName)).orElseThrow())) {
                        if (!name.id().contains("_")
                                && !Set.of(Field.RECORDMODE, Field.INFOPROV).contains(name)) {
                            calls.rename(path + newName + "." + name, reversed.apply(name.id()));
                        }
                    }
                }
            }
            prefix = oldPrefix + "NEW_";
            field = reversed;
        }

        private List<Definition> objects() {
            return catalog.model().all().stream()
                    .filter(object -> object.name().id().startsWith(oldPrefix))
                    .toList();
        }

        List<String> columnsWithOldNames() {
            return NameColumnsTest.textColumns(database()).stream()
                    .filter(column -> database()
                                    .number(
                                            "SELECT count(*) FROM loadstone.%s WHERE \"%s\"::text ~ ?"
                                                    .formatted((Object[]) column.split("\\.", -1)),
                                            oldPrefix + "(?!NEW_)")
                            > 0)
                    .toList();
        }

        void liveSecondHalf() {
            noteEverything();
            diary.add(post("/test-runs?names=$SALES", "{}")
                    .json()
                    .get(0)
                    .get("passed")
                    .toString());
            JsonNode replay = post("/dtps/$STRICT/simulations", "{'request': " + red.get("id") + "}")
                    .expect(200)
                    .json();
            diary.add(replay.path("status") + " " + replay.path("rows"));
            diary.add("again "
                    + admin().send(
                                    "POST",
                                    own("/sources/$ORDERS/files?name=again.csv"),
                                    "application/octet-stream",
                                    ORDER_HEADER + "\n1|a,2,2024,B,6\n5,1,2023,D,2")
                            .status());
            note(load("$COPY"));
            stage("$MATS", "MAT,FAMILY,PRICE", "A,Garden,6", "C,Toys,1", "D,Tools,2");
            insertMoves("(4, 'B', 2, 4)");
            runChain();
            note(load("$YEARS"));
            note(post(red, "resume?wait=true", "{}").expect(200).json());
            correctStackedRow(1, "MAT", "A");
            note(load("$SALES", "{'errors': true}"));
            stage("$ORDERS", ORDER_HEADER, "3,1,2024,B,2", "1|a,2,2024,A,1");
            runChain();
            noteEverything();

            rollBack(requestOf(secondRun, "$STOCK"));
            rollBack(requestOf(secondRun, "$SALES"));
            noteEverything();
            runChain();
            note(load("$COPY"));
            noteEverything();
            rollBack(firstSales);
            noteEverything();
        }

        private void rollBack(long request) {
            note(post("/requests/" + request + "/rollback", "{'cascade': true}")
                    .expect(200)
                    .json());
        }

        private void correctStackedRow(int index, String name, String text) {
            String path = "/dtps/$SALES/errors/"
                    + get("/dtps/$SALES/errors").get(index).get("id");
            admin().patch(own(path), Map.of(field.apply(name), text)).expect(200);
        }

        private JsonNode runChain() {
            JsonNode run =
                    post("/chains/$NIGHT/runs?wait=true", "{}").expect(200).json();
            for (JsonNode step : run.get("steps")) {
                assertThat(step.hasNonNull("request")).as(run.toString()).isTrue();
                note(WarehouseTest.assertGreen(get("/requests/" + step.get("request"))));
            }
            return run;
        }

        private long requestOf(JsonNode run, String dtp) {
            return run.get("steps")
                    .valueStream()
                    .filter(step -> step.get("dtp").asString().equals(dtp.replace("$", oldPrefix)))
                    .findFirst()
                    .orElseThrow()
                    .get("request")
                    .asLong();
        }

        private void note(JsonNode request) {
            // That a resumed request keeps its packages is the one thing that a rename changes.
            List<String> messages = request.get("messages")
                    .valueStream()
                    .map(message -> message.get("type").asString())
                    .filter(type -> !type.equals("I"))
                    .toList();
            diary.add(neutral(request.get("dtp") + " " + request.get("status") + request.get("rows") + messages));
        }

        private void noteEverything() {
            for (String store : STORES) {
                diary.add(neutral(store + rows("$" + store)));
                diary.add(neutral(
                        store + database().texts(own("SELECT v::text FROM bw.$" + store + " v ORDER BY v::text"))));
                diary.add(store + get("/requests?target=$" + store).findValuesAsString("status"));
            }
            get("/stores/$SALES/change-log").forEach(row -> diary.add(WarehouseTest.values(row)));
            get("/dtps/$SALES/errors").forEach(entry -> diary.add(WarehouseTest.values(entry.get("row"))));
            diary.add(get("/stores/$SALES").get("indexes").size() + " index");
            diary.add(get("/sources/$ORDERS/files").size() + " files");
            diary.add(get("/chains/$NIGHT/runs").size() + " runs");
            JsonNode chain = get("/chains/$NIGHT");
            diary.add(chain.get("state") + " " + chain.get("next-run"));
        }

        private String neutral(String text) {
            return text.replace(prefix, "$");
        }
    }
}
