package dev.loadstone.service.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.loadstone.data.sql.Jdbc;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.Home;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.testing.Gate;
import dev.loadstone.testing.WarehouseTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

/** Trends, costs and comparisons, over real loads. */
class HistoryTest extends WarehouseTest {
    @Autowired
    private Trends trends;

    @Autowired
    private Costs costs;

    @Autowired
    private RequestComparisons comparisons;

    @BeforeEach
    void defineLoads() {
        model(
                source("$IN", "K:int"),
                store("$MAT", "master", "K", "K:int"),
                store("$OUT", "standard", "K", "K:int L:int"),
                link("$IN", "$MAT"),
                out("DELETE SOURCE_PACKAGE WHERE k = 4711."));
        stage(
                "$IN",
                Stream.concat(Stream.of("K"), IntStream.rangeClosed(1, 20).mapToObj(String::valueOf))
                        .toArray(String[]::new));
        load("$MAT");
        actAs(Role.VIEWER);
    }

    private static String out(String start) {
        return link(
                "$IN",
                "$OUT",
                "lookups: {M: {store: $MAT, match: {K: K}, strategy: row}}\nrules: {L: {lookup: M.K}}\nstart: " + start,
                "mode: full");
    }

    @Test
    void aTrendHasEachRunsFiguresAndFlagsASlowOneAgainstRunsBeforeThePeriod() {
        List<Long> ids = Stream.generate(() -> id(load("$OUT"))).limit(4).toList();
        for (int day = 0; day < 3; day++) {
            move(ids.get(day), 10 - day, 2);
        }
        move(ids.get(3), 1, 9);

        Trend trend = trends.ofDtp(Name.of(own("$OUT")), TimeSpan.last(Duration.ofDays(7)));

        assertThat(trend.total()).isOne();
        assertThat(trend.runs()).singleElement().satisfies(run -> {
            assertThat(run.measures())
                    .extracting(RunMeasures::millis, RunMeasures::rows, RunMeasures::reads, RunMeasures::queries)
                    .containsExactly(9_000.0, 20.0, 20.0, 20.0);
            assertThat(run.measures().stepMillis()).containsOnlyKeys(RunMeasures.DTP_STEPS);
            assertThat(run.measures().step("Write")).isPositive();
            assertThat(run.oddity().fromUsual().cause()).isEqualTo(RunDifference.Cause.PACE);
            assertThat(run.oddity().fromUsual().millisForPace()).isEqualTo(7_000);
        });
    }

    @Test
    void anEmptyReloadOfTheErrorStackIsNoSmallRun() {
        IntStream.range(0, 3).forEach(run -> load("$OUT"));
        load("$OUT", "{'errors': true}");

        assertThat(trends.ofDtp(Name.of(own("$OUT")), today()).runs())
                .last()
                .extracting(TrendRun::exception, TrendRun::oddity)
                .containsExactly("Reload", null);
    }

    @Test
    void aLongHistoryIsShownInAveragesThatCoverAllItsRuns() {
        long model = id(load("$OUT"));
        database().inTransaction(connection -> Jdbc.update(connection, """
                INSERT INTO loadstone.request (dtp, source, target, status, settings, started_by, created_at, started_at, ended_at,
                                               versions, estimated_rows, holds_packages, totals, publication)
                SELECT dtp, source, target, status, settings, started_by, created_at, started_at - n * interval '1 min',
                       ended_at - n * interval '1 min', versions, 0, false, totals, -n
                FROM loadstone.request, generate_series(1, 499) n WHERE id = ?""", model));

        Trend trend = trends.ofDtp(Name.of(own("$OUT")), today());

        assertThat(trend.total()).isEqualTo(500);
        assertThat(trend.runs())
                .hasSize(Trends.MOST_RUNS)
                .last()
                .extracting(TrendRun::id)
                .isEqualTo(model);
        assertThat(trend.slices())
                .hasSize(100)
                .allMatch(slice -> slice.average().rows() == 20);
        assertThat(trend.slices().stream().mapToLong(Trend.Slice::runs).sum()).isEqualTo(500);
    }

    @Test
    void aChainsTrendAddsUpItsLoads() {
        model("kind: chain\nname: $C\nloads: [$OUT, $MAT]");
        stage("$IN", "K", "21");
        post("/chains/$C/runs?wait=true", "{}").expect(200);
        ChainHistory history = new ChainHistory(Name.of(own("$C")));

        RunMeasures run = trends.ofChain(history.chain(), today()).runs().get(0).measures();

        assertThat(run.rows()).isEqualTo(1 + 21);
        assertThat(run.stepMillis()).containsOnlyKeys(own("$MAT"), own("$OUT"));
        assertThat(database()
                        .<List<Trend.Slice>>inTransaction(
                                connection -> history.slices(connection, today(), Duration.ofHours(1))))
                .extracting(Trend.Slice::average)
                .containsExactly(run);
    }

    @Test
    void costsAddUpTheRoutinesAndLookupsOfThePeriod() {
        load("$OUT");
        load("$OUT");
        Instant began = database()
                .inTransaction(connection -> Jdbc.first(
                                connection,
                                "SELECT min(started_at) AS at FROM loadstone.request WHERE dtp = ?",
                                row -> RunHistory.instant(row, "at"),
                                own("$MAT"))
                        .orElseThrow());

        Costs.Report report = costs.of(new TimeSpan(began, Instant.now()));

        assertThat(report.routines())
                .singleElement()
                .extracting(Costs.RoutineCost::routine, Costs.RoutineCost::runs, Costs.RoutineCost::rowsRead)
                .containsExactly("Start routine", 2L, 40L);
        assertThat(report.lookups())
                .singleElement()
                .extracting(Costs.LookupCost::name, Costs.LookupCost::store, Costs.LookupCost::queries)
                .containsExactly("M", own("$MAT"), 40L);
        assertThat(report.workMillis()).isGreaterThan(report.lookups().get(0).millis());
    }

    @Test
    void aViewerSeesThatAnObjectChangedAndSupportSeesHow() {
        long first = id(load("$OUT"));
        model(out("DELETE SOURCE_PACKAGE WHERE k = 4712."));
        long second = id(load("$OUT"));

        assertThat(comparisons.baseline(second)).contains(first);
        assertThat(comparisons.of(first, second).differences())
                .containsExactly(new RequestComparison.ModelDifference(
                        new ObjectId(ObjectKind.TRANSFORMATION, Name.of(own("$OUT"))), 1, 2, null));
        RequestComparison.Texts texts = callAs(Role.SUPPORT, () -> comparisons.of(first, second))
                .differences()
                .get(0)
                .texts();
        assertThat(texts.first()).contains("4711");
        assertThat(texts.second()).contains("4712");
    }

    @Test
    void anUnusualRunIsComparedWithAUsualOneAndNotWithAnotherOutlier() {
        List<Integer> seconds = List.of(2, 2, 2, 2, 0, 9, 9);
        List<Long> ids =
                Stream.generate(() -> id(load("$OUT"))).limit(seconds.size()).toList();
        for (int day = 0; day < ids.size(); day++) {
            move(ids.get(day), 10 - day, seconds.get(day));
        }

        assertThat(comparisons.baseline(ids.get(6))).contains(ids.get(3));
    }

    @Test
    void aRequestThatARefusedInboxFileKeptFromStartingIsInTheTrend(@Autowired Home home) throws IOException {
        model(
                "{kind: source, name: $BOX, file: {inbox: $BOX}, fields: {K: int}}",
                store("$NEW", "master", "K", "K:int"),
                link("$BOX", "$NEW"));
        Path file = Files.writeString(home.folder().resolve(own("inbox/$BOX/rows.csv")), "K\nnone");
        Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
        JsonNode red = run("$NEW", "{}");
        assertRed(red, "rows.csv");

        Trend trend = trends.ofDtp(Name.of(own("$NEW")), today());

        assertThat(trend.failed()).isOne();
        assertThat(trend.runs())
                .extracting(TrendRun::id, TrendRun::exception)
                .containsExactly(tuple(id(red), "Did not start"));
    }

    @Test
    void theTimeThatARequestLayStoppedIsNoPartOfItsDuration(@Autowired RequestMonitor monitor) throws SQLException {
        JsonNode request;
        try (Gate gate = Gate.beforeWritesTo(database().address(), own("$OUT"))) {
            request = post("/dtps/$OUT/loads", "{}").expect(202).json();
            gate.awaitArrival();
            post(request, "cancel", "{}").expect(200);
        }
        move(id(request), 2, 5);

        JsonNode resumed = assertGreen(post(request, "resume?wait=true", "{}").json());

        assertThat(resumed.get("messages").toString()).contains("are kept");
        assertThat(Duration.ofMillis(resumed.get("paused-millis").asLong())).isGreaterThan(Duration.ofDays(1));
        assertThat(Duration.ofMillis(resumed.get("millis").asLong()))
                .isBetween(Duration.ofSeconds(5), Duration.ofDays(1));
        assertThat(trends.ofDtp(Name.of(own("$OUT")), TimeSpan.last(Duration.ofDays(7)))
                        .runs()
                        .get(0)
                        .measures()
                        .millis())
                .isCloseTo((double) monitor.request(id(request)).millis(), Offset.offset(1.0));
    }

    private void move(long request, int daysAgo, int seconds) {
        database()
                .inTransaction(connection -> Jdbc.update(
                        connection,
                        "UPDATE loadstone.request SET started_at = now() - ? * interval '1 day', ended_at = now() - ? * interval '1 day' + ? * interval '1 s', publishing_at = NULL WHERE id = ?",
                        daysAgo,
                        daysAgo,
                        seconds,
                        request));
    }

    private static long id(JsonNode request) {
        return request.get("id").asLong();
    }

    private static TimeSpan today() {
        return TimeSpan.last(Duration.ofDays(1));
    }
}
