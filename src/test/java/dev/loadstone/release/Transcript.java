package dev.loadstone.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads all that the {@link Past} stored, goes on with its work, and notes each answer. */
final class Transcript {
    private static final List<String> STORES =
            List.of("MATERIAL", "RATES", "SALES", "REVENUE", "ITEMS", "ALL_SALES", "DOUBLES", "STOCK", "PEAKS");
    /** What depends on PostgreSQL's files or on the day. */
    private static final Set<String> UNSTABLE = Set.of("bytes", "scans", "late");
    /** New work takes its own time, and a later release may choose other strategies and words. */
    private static final Set<String> OUTCOME = Set.of("status", "rows", "changes");

    private final Installation site;
    private final Past past;
    private final List<Exchange> exchanges = new ArrayList<>();

    private Transcript(Installation site, Past past) {
        this.site = site;
        this.past = past;
    }

    static List<Exchange> take(Installation site, Past past) {
        Transcript transcript = new Transcript(site, past);
        transcript.readEverything();
        transcript.goOn();
        return transcript.exchanges;
    }

    private void readEverything() {
        read("GET /users", "GET /tokens", "AS Bearer " + past.token(), "GET /audit");
        read("SHOW drafts", "SHOW versions store REVENUE", "SHOW versions source GONE");
        read("SHOW destinations", "SHOW mail-server", "SHOW retention", "SHOW product connection LEGACY");
        read("GET /dtps/SALES/errors", "SHOW corrections dtp SALES");
        read("GET /requests", "GET /requests/" + past.redRequest(), "GET /requests/" + past.greenRequest());
        read("GET /chains/NIGHTLY/runs", "GET /chains/BY_HAND/runs");
        for (String source : List.of("MATERIAL_FILE", "SALES_FILE")) {
            String files = "/sources/" + source + "/files";
            read("GET " + files);
            site.get(files).forEach(file -> read("GET " + files + "/" + file.get("id") + "/rows"));
        }
        STORES.forEach(store -> read("GET /stores/" + store));
        readRows();
        read("POST /test-runs");
        act("POST /dtps/PEAKS/simulations", "{'request': " + past.redRequest() + "}", "red");
    }

    private void readRows() {
        STORES.forEach(store -> read("GET /stores/" + store + "/rows"));
        read("GET /stores/SALES/change-log", "SELECT * FROM public.report ORDER BY 1, 2");
    }

    private void goOn() {
        readViews();
        act("POST /dtps/SALES/loads?wait=true", "{'errors': true}", "green");
        Stream.of("MATERIALS", "RATES", "SALES", "REVENUE", "ITEMS", "DOUBLES", "STOCK")
                .forEach(dtp -> act("POST /dtps/" + dtp + "/loads?wait=true", "{}", "green"));
        act("POST /requests/" + past.redRequest() + "/resume?wait=true", "{}", "green");
        act("POST /runs/" + site.get("/chains/BY_HAND/runs").at("/0/id") + "/restart?wait=true", "{}", "green");
        readRows();
        act("POST /requests/" + past.greenRequest() + "/rollback", "{'cascade': true}", "rolled-back");
        read("GET /stores/SALES/rows", "GET /stores/REVENUE/rows");
    }

    /** A view's columns are promised, but not their order. */
    private void readViews() {
        List<String> views = site.database().texts("SELECT viewname FROM pg_views WHERE schemaname = 'bw' ORDER BY 1");
        for (String view : views) {
            String columns = String.join(
                    ", ",
                    site.database()
                            .texts(
                                    "SELECT quote_ident(attname) FROM pg_attribute WHERE attrelid = ?::regclass ORDER BY attnum",
                                    "bw." + view));
            read("SELECT %s FROM bw.%s ORDER BY %1$s".formatted(columns, view));
        }
        read("SELECT jsonb_object_agg(table_name || '.' || column_name, data_type) AS types"
                + " FROM information_schema.columns WHERE table_schema = 'bw'");
    }

    private void read(String... actions) {
        for (String action : actions) {
            Exchange exchange = Exchange.perform(site, action, "");
            removeUnstable(exchange.answer());
            exchanges.add(exchange);
        }
    }

    private static void removeUnstable(JsonNode answer) {
        if (answer instanceof ObjectNode members) {
            members.remove(UNSTABLE);
        }
        answer.forEach(Transcript::removeUnstable);
    }

    /** The body is JSON with single quotes. */
    private void act(String action, String body, String status) {
        Exchange exchange = Exchange.perform(site, action, body.replace('\'', '"'));
        assertThat(exchange.answer().path("status").asString())
                .as(exchange.toLine())
                .isEqualTo(status);
        ((ObjectNode) exchange.answer()).retain(OUTCOME);
        exchanges.add(exchange);
    }
}
