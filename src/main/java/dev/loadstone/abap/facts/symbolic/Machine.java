package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.area.AreaSites;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.model.problem.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The state of one analysis, and what it has noted so far. */
public final class Machine {
    static final String TOO_INTRICATE = "is too intricate to be analyzed";
    private static final int MOST_STEPS = 300_000;
    static final Pointer SY = Pointer.to(new Address.Root("sy", null), SystemFields.TYPE);

    /** A way that has left the code being analyzed. */
    record Jump(Object kind, State state) {}

    /** An open loop, with the nodes that stand for its row: as the loop tracks it, and by its index. */
    record OpenLoop(
            Variable cursor, Pointer table, Pointer row, ValueNode position, ValueNode index, ValueNode order) {}

    private final IdentityHashMap<Object, Integer> sites = new IdentityHashMap<>();
    private final Map<Place, RoutineObservations> notes = new LinkedHashMap<>();
    private final Map<String, Datum> exchanged = new HashMap<>();
    private final List<Jump> jumps = new ArrayList<>();
    private final Deque<OpenLoop> loops = new ArrayDeque<>();
    private final Deque<List<ClassType>> catchers = new ArrayDeque<>();
    private final Deque<Object> frames = new ArrayDeque<>();
    private final Map<Address.Root, ClassType> stages = new HashMap<>();
    private State state = new State();
    private Inclusions inclusions = new Inclusions();
    private Origin origin = Origin.ENGINE;
    private boolean inRowLoop;
    private boolean inAreaClass;
    private int steps;
    private AreaSites areas = new AreaSites();

    /** Thrown for code that the analysis cannot follow. */
    public static final class Lost extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Obstacle obstacle;

        Lost(Obstacle obstacle) {
            super(obstacle.reason());
            this.obstacle = obstacle;
        }

        public Obstacle obstacle() {
            return obstacle;
        }
    }

    Lost lost(String reason) {
        return new Lost(origin.obstacle(reason));
    }

    void tick() {
        if (++steps > MOST_STEPS) {
            throw lost(TOO_INTRICATE);
        }
    }

    State state() {
        return state;
    }

    void goTo(State next) {
        state = next;
    }

    AreaSites areas() {
        return areas;
    }

    void setAreas(AreaSites ofProgram) {
        areas = ofProgram;
    }

    Origin origin() {
        return origin;
    }

    void moveTo(Origin next) {
        origin = next;
    }

    /** Users never see the code of an area class, so what happens in it is placed at its call. */
    boolean isInAreaClass() {
        return inAreaClass;
    }

    void setInAreaClass(boolean inside) {
        inAreaClass = inside;
    }

    Inclusions inclusions() {
        return inclusions;
    }

    void setInclusions(Inclusions ofProgram) {
        inclusions = ofProgram;
    }

    boolean isInRowLoop() {
        return inRowLoop;
    }

    void setInRowLoop(boolean inside) {
        inRowLoop = inside;
    }

    Deque<OpenLoop> loops() {
        return loops;
    }

    /** The classes that each enclosing TRY catches. */
    Deque<List<ClassType>> catchers() {
        return catchers;
    }

    /** The class whose methods each object has. It differs from the object's own while a constructor runs. */
    Map<Address.Root, ClassType> stages() {
        return stages;
    }

    Deque<Object> frames() {
        return frames;
    }

    /** What the engine hands to the running code, by the name of the {@link Exchange}'s method. */
    Map<String, Datum> exchanged() {
        return exchanged;
    }

    Map<Place, RoutineObservations> allNotes() {
        return notes;
    }

    RoutineObservations notes() {
        return notes.computeIfAbsent(origin.code(), code -> new RoutineObservations());
    }

    /** Names a node of the tree within the current call. */
    Object site(Object node) {
        return List.of(sites.computeIfAbsent(node, unused -> sites.size()), List.copyOf(frames));
    }

    /** Ends the current way; whoever handles this kind of jump takes it up. */
    void jump(Object kind) {
        leave(kind, state.copy());
        state.end();
    }

    void leave(Object kind, State left) {
        if (left.isReached()) {
            jumps.add(new Jump(kind, left));
        }
    }

    int jumpCount() {
        return jumps.size();
    }

    /** Takes out the jumps that were made since there were so many. */
    List<Jump> takeJumps(int since, Predicate<Object> kinds) {
        List<Jump> recent = jumps.subList(since, jumps.size());
        List<Jump> taken =
                recent.stream().filter(jump -> kinds.test(jump.kind())).toList();
        recent.removeIf(jump -> kinds.test(jump.kind()));
        return taken;
    }

    /** Lets those jumps join the current way. */
    void land(int since, Predicate<Object> kinds) {
        List<Jump> landing = takeJumps(since, kinds);
        for (int index = landing.size() - 1; index >= 0; index--) {
            state = landing.get(index).state().or(state);
        }
    }

    /** Runs one of two things. */
    void branch(ValueNode test, Runnable ifSo, Runnable ifNot) {
        if (test == ValueNode.TRUE || test == ValueNode.FALSE) {
            (test == ValueNode.TRUE ? ifSo : ifNot).run();
            return;
        }
        State before = state;
        int since = jumps.size();
        state = before.where(test);
        ifSo.run();
        State first = state;
        state = before.where(ConditionAlgebra.not(test));
        ifNot.run();
        state = first.or(state);
        if (jumps.size() == since) {
            state.returnTo(before.path());
        }
    }

    ValueNode node(ValueNode.Kind kind, Object label, List<ValueNode> inputs) {
        return new ValueNode(kind, label, origin, inputs);
    }

    ValueNode function(Object label, List<ValueNode> inputs) {
        return node(ValueNode.Kind.FUNCTION, label, inputs);
    }

    ValueNode function(Object label, ValueNode... inputs) {
        return function(label, List.of(inputs));
    }

    ValueNode mixed(String reason) {
        return Mixing.cause(origin, reason);
    }

    ValueNode anyRowMark() {
        return Mixing.symptom(origin, "asks whether the package has such a row");
    }

    Memory memory() {
        return new Memory(this);
    }

    ValueEvaluator values() {
        return new ValueEvaluator(this);
    }

    StepInterpreter steps() {
        return new StepInterpreter(this);
    }

    ValueNode system(String field) {
        return memory().read(systemField(field)).whole();
    }

    void setSystem(String field, ValueNode value) {
        memory().write(systemField(field), value);
    }

    /** Sets sy-subrc to 0 if the test holds. */
    void report(ValueNode success) {
        setSystem("SUBRC", ConditionAlgebra.choice(success, ValueNode.ZERO, NumberNodes.FAILURE));
    }

    private static Pointer systemField(String field) {
        return SY.then(SystemFields.TYPE.slotOf(field), Scalar.INT);
    }
}
