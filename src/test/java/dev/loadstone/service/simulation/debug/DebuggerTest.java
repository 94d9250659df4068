package dev.loadstone.service.simulation.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.debug.DataObject;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.service.simulation.PackageChoice;
import dev.loadstone.service.simulation.PackageFinder;
import dev.loadstone.service.simulation.Sandboxes;
import dev.loadstone.service.simulation.SimulatedVersions;
import dev.loadstone.service.simulation.Simulation;
import dev.loadstone.service.simulation.SimulationSetup;
import dev.loadstone.service.simulation.debug.DebugSession.Move;
import dev.loadstone.testing.WarehouseTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class DebuggerTest extends WarehouseTest implements DebugSession.Listener {
    private static final String ROUTINES = """
            global-2: |
              DATA calls TYPE i.
              FORM double CHANGING n TYPE i.
                calls = calls + 1.
                n = n * 2.
              ENDFORM.
            start: |
              DATA total TYPE p LENGTH 8 DECIMALS 2.
              LOOP AT SOURCE_PACKAGE ASSIGNING <source_fields>.
                PERFORM double CHANGING <source_fields>-v.
                total = total - <source_fields>-v / 4.
              ENDLOOP.
            rules:
              V:
                routine: |
                  IF SOURCE_FIELDS-k = 3.
                    BREAK-POINT.
                  ENDIF.
                  RESULT = SOURCE_FIELDS-v.""";

    private static final String FILTER = """
            filter:
              K:
                routine: |
                  DO 2 TIMES.
                    l_t_range-sign = 'I'. l_t_range-option = 'EQ'. l_t_range-low = sy-index.
                    APPEND l_t_range.
                  ENDDO.
                  BREAK-POINT.
            """;

    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();

    @Autowired
    private Debugger debugger;

    @Override
    public void paused(Pause pause) {
        heard.add(pause);
    }

    @Override
    public void finished(Simulation simulation) {
        heard.add(simulation);
    }

    @Override
    public void failed(RuntimeException failure) {
        heard.add(failure);
    }

    @BeforeEach
    void stageThreeRows() {
        model(
                source("$IN", "K:int V:int"),
                store("$T", "standard", "K", "K:int V:int"),
                link("$IN", "$T", ROUTINES, ""));
        stage("$IN", "K,V", "1,1", "2,2", "3,3");
    }

    private DebugSession start(Debugger chosen, Breakpoint... breakpoints) {
        return start(chosen, new PackageChoice.NextLoad(1), breakpoints);
    }

    private DebugSession start(Debugger chosen, PackageChoice choice, Breakpoint... breakpoints) {
        SimulationSetup setup = new SimulationSetup(Name.of(own("$T")), false, List.of(), false);
        return chosen.start(setup, choice, Map.of(), List.of(breakpoints), this);
    }

    private <T> T next(Class<T> expected) throws InterruptedException {
        Object event = heard.poll(2, TimeUnit.MINUTES);
        assertThat(event).isInstanceOf(expected);
        return expected.cast(event);
    }

    private String after(DebugSession session, Move move) throws InterruptedException {
        session.go(move);
        return place(next(Pause.class));
    }

    private static String place(Pause pause) {
        return pause.calls().stream()
                .map(call -> call.where() + ":" + call.line())
                .collect(Collectors.joining(" < "));
    }

    private static DataObject named(List<DataObject> objects, String name) {
        return objects.stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void stopsAndStepsInAnInclude() throws InterruptedException {
        model(
                "kind: library\nname: $INC\ninclude: true\ncode: |\n  n = 1.\n  n = 2.\n",
                link("$IN", "$T", "start: |\n  DATA n TYPE i. INCLUDE $INC.\n  n = 3.", ""));
        Place include = Place.LIBRARY.child(own("$INC"));

        try (DebugSession session = start(debugger, new Breakpoint(include, 1, ""))) {
            assertThat(place(next(Pause.class))).isEqualTo(include + ":1");
            assertThat(after(session, Move.OVER)).isEqualTo(include + ":2");
            assertThat(after(session, Move.OVER)).isEqualTo("start:2");
        }
    }

    @Test
    void stopsWhereItsConditionHoldsAndShowsTheVariables() throws InterruptedException {
        try (DebugSession session = start(
                debugger,
                new Breakpoint(Place.of("start"), 4, "<source_fields>-k BETWEEN 2 AND 2 AND NOT total IS INITIAL"))) {
            Pause pause = next(Pause.class);
            List<DataObject> locals = pause.calls().get(0).variables();

            assertThat(locals)
                    .extracting(object -> object.name() + " " + object.text())
                    .containsExactlyInAnyOrder(
                            "SOURCE_PACKAGE 3 rows", "<SOURCE_FIELDS> 2 | 4 | 2", "RECORD_ALL 3", "TOTAL -0.50");
            assertThat(named(pause.globals(), "CALLS").text()).isEqualTo("2");
            assertThat(named(pause.systemFields().parts(), "TABIX").text()).isEqualTo("2");
            assertThat(after(session, Move.CONTINUE)).isEqualTo("rules.V:2");
            assertThat(named(locals, "SOURCE_PACKAGE").rows())
                    .as("a copy, as it was at the first stop")
                    .extracting(row -> row.get(1).text())
                    .containsExactly("2", "4", "3");
            session.go(Move.CONTINUE);
            assertThat(next(Simulation.class).target().totals().inserted()).isEqualTo(3);
        }
        assertThat(rows("$T")).isEmpty();
        assertThat(count(load("$T"), "written"))
                .as("a load ignores BREAK-POINT")
                .isEqualTo(3);
    }

    @Test
    void stepsIntoARedefinitionAndShowsItsObject() throws InterruptedException {
        model(link("$IN", "$T", """
                global: |
                  INTERFACE counting. METHODS add. ENDINTERFACE.
                  CLASS counter DEFINITION. PUBLIC SECTION. INTERFACES counting. DATA total TYPE i. ENDCLASS.
                  CLASS counter IMPLEMENTATION.
                    METHOD counting~add.
                      total = total + 1.
                    ENDMETHOD.
                  ENDCLASS.
                start: |
                  DATA(one) = CAST counting( NEW counter( ) ).
                  one->add( ).
                  DO 3 TIMES. one->add( ). ENDDO.""", ""));
        try (DebugSession session = start(debugger)) {
            assertThat(place(next(Pause.class))).isEqualTo("start:1");
            assertThat(after(session, Move.OVER)).isEqualTo("start:2");
            assertThat(after(session, Move.INTO)).isEqualTo("global:5 < start:2");
            session.setBreakpoints(List.of(new Breakpoint(Place.of("global"), 5, "total = 2 AND me->total = 2")));
            session.go(Move.CONTINUE);
            DataObject me = named(next(Pause.class).calls().get(0).variables(), "ME");

            assertThat(me.text()).isEqualTo("object of COUNTER");
            assertThat(named(me.parts(), "TOTAL").text()).isEqualTo("2");
        }
    }

    @Test
    void stepsIntoOverAndOut() throws InterruptedException {
        try (DebugSession session = start(debugger)) {
            assertThat(place(next(Pause.class))).isEqualTo("start:2");
            assertThat(after(session, Move.OVER)).isEqualTo("start:3");
            assertThat(after(session, Move.INTO)).isEqualTo("global-2:3 < start:3");
            assertThat(after(session, Move.OUT)).isEqualTo("start:4");
            assertThat(after(session, Move.OVER)).isEqualTo("start:2");
            assertThat(after(session, Move.OVER)).isEqualTo("start:3");
            assertThat(after(session, Move.OVER)).isEqualTo("start:4");
            session.setBreakpoints(List.of(new Breakpoint(Place.of("rules", "V"), 4, "")));
            assertThat(after(session, Move.CONTINUE)).isEqualTo("rules.V:4");
            session.go(Move.OVER);
            assertThat(named(next(Pause.class).calls().get(0).variables(), "RESULT")
                            .text())
                    .isEqualTo("2");
        }
        assertThat(next(CancellationException.class)).hasMessageContaining("stopped");
    }

    @Test
    void stopsAndStepsInAFilterRoutine() throws InterruptedException {
        model(link("$IN", "$T", ROUTINES, FILTER));
        try (DebugSession session = start(debugger, new Breakpoint(Place.of("filter", "K"), 3, "sy-index = 2"))) {
            List<DataObject> locals = next(Pause.class).calls().get(0).variables();
            assertThat(named(locals, "L_T_RANGE[]").rows())
                    .extracting(row -> row.get(4).text().strip())
                    .containsExactly("1");
            assertThat(after(session, Move.CONTINUE)).isEqualTo("filter.K:5");
            assertThat(after(session, Move.OUT)).isEqualTo("start:2");
            session.go(Move.CONTINUE);
            assertThat(next(Simulation.class).input().size()).isEqualTo(2);
        }
        PackageChoice past = new PackageChoice.OfRequest(load("$T").get("id").asLong(), 1);
        try (DebugSession session = start(debugger, past, new Breakpoint(Place.of("filter", "K"), 2, ""))) {
            assertThat(place(next(Pause.class))).isEqualTo("filter.K:2");
        }
        assertThat(next(CancellationException.class)).hasMessageContaining("stopped");
    }

    @Test
    void stopsInEveryKindOfRoutineHoweverItsNamesAreSpelled() throws InterruptedException {
        String library = own("library.$Tools");
        model(
                "kind: library\nname: $Tools\ncode: |\n  FORM $clear CHANGING n TYPE i.\n    CLEAR n.\n  ENDFORM.",
                source("$IN", "0K:int V:int") + "\nexit: DELETE c_t_data WHERE k > 1.",
                link("$IN", "$T", """
                        start: SORT SOURCE_PACKAGE BY k.
                        rules: {K: {routine: RESULT = SOURCE_FIELDS-k.}}
                        groups: {One: {V: {routine: PERFORM $clear CHANGING RESULT.}}}
                        end: SORT RESULT_PACKAGE BY k.""", "filter: {k: {routine: p_subrc = 0.}}"));
        assertStopsAt("filter.K:1", "exit:1", "start:1", "rules.K:1", "groups.One.V:1", library + ":2", "end:1");
        model(link("$IN", "$T", "expert: CLEAR RESULT_PACKAGE.", ""));
        assertStopsAt("expert:1");
    }

    private void assertStopsAt(String... places) throws InterruptedException {
        Breakpoint[] breakpoints = Stream.of(places)
                .map(place -> place.split(":", -1))
                .map(parts -> new Breakpoint(Place.parse(parts[0]), Integer.parseInt(parts[1]), ""))
                .toArray(Breakpoint[]::new);
        try (DebugSession session = start(debugger, breakpoints)) {
            for (String expected : places) {
                assertThat(place(next(Pause.class))).startsWith(expected);
                session.go(Move.CONTINUE);
            }
            assertThat(next(Simulation.class).green()).isTrue();
        }
    }

    @Test
    void aLineOfSeveralStatementsStopsOncePerVisit() throws InterruptedException {
        model(link("$IN", "$T", """
                start: |
                  DATA n TYPE i.
                  DO 2 TIMES.
                    n = 1. n = 2. n = 3.
                  ENDDO.""", ""));
        assertStopsAt("start:3", "start:3");
    }

    @Test
    void stepsOntoAFormula() throws InterruptedException {
        model(link("$IN", "$T", "rules: {V: {formula: V * 2}}", ""));
        try (DebugSession session = start(debugger)) {
            assertThat(place(next(Pause.class))).isEqualTo("rules.V:1");
        }
    }

    @Test
    void aConditionThatCannotBeTestedSaysWhy() throws InterruptedException {
        assertThat(new Breakpoint(Place.of("start"), 1, "a = 1. ENDIF. IF b = 2").fault())
                .isPresent();
        assertThat(new Breakpoint(Place.of("start"), 1, "a = 1").fault()).isEmpty();
        try (DebugSession session = start(debugger, new Breakpoint(Place.of("start"), 3, "totl > 1"))) {
            assertThat(next(Pause.class).reason()).contains("no variable TOTL");
        }
    }

    @Test
    void aConditionThatCannotBeReadEndsTheOldOne() throws InterruptedException {
        try (DebugSession session = start(debugger, new Breakpoint(Place.of("start"), 3, "sy-tabix = 1"))) {
            next(Pause.class);

            session.setBreakpoints(List.of(new Breakpoint(Place.of("start"), 3, "sy-tabix =")));
            session.go(Move.CONTINUE);

            assertThat(next(Pause.class).reason()).contains("cannot be tested");
        }
    }

    @Test
    void aRollbackThatASessionBlocksNamesItsUser() throws InterruptedException {
        JsonNode request = load("$T");
        try (DebugSession session =
                start(debugger, new PackageChoice.OfRequest(request.get("id").asLong(), 1))) {
            next(Pause.class);

            assertThat(post(request, "rollback", "{}").expect(409).detail())
                    .contains(own("in use by a debug session of $T by ") + CurrentUser.name());
        }
        next(CancellationException.class);
        post(request, "rollback", "{}").expect(200);
    }

    @Test
    void anAbandonedSessionEndsAndLetsGoOfItsStores(
            @Autowired SimulatedVersions versions, @Autowired Sandboxes sandboxes, @Autowired PackageFinder finder)
            throws InterruptedException {
        DebugSession unused = start(new Debugger(versions, sandboxes, finder, Duration.ofMillis(200)));

        Object event = next(Object.class);

        assertThat(event instanceof Pause ? next(Object.class) : event)
                .asString()
                .contains("left alone");
        model(store("$T", "standard", "K", "K:int V:int8"));
    }
}
