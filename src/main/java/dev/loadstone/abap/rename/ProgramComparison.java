package dev.loadstone.abap.rename;

import dev.loadstone.abap.CheckedCode;
import dev.loadstone.abap.ast.Inclusions;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.library.StandardLibrary;
import dev.loadstone.abap.opensql.dynamic.DynamicSite;
import dev.loadstone.abap.query.BwTable;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.runtime.select.SelectSite;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Name;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the typed trees of code before and after a rename. A tree reaches components by their slots, so whatever the
 * compiler has matched by name, as for MOVE-CORRESPONDING, shows as a difference if it now matches otherwise.
 */
final class ProgramComparison {

    private static final String OTHER_MEANING = "With the new name, this statement would do something else."
            + " If it matches fields by name, as MOVE-CORRESPONDING does, assign them one by one instead,"
            + " or name this one in the MAPPING of CORRESPONDING.";

    private static final String DYNAMIC_SELECT = "This SELECT has dynamic clauses, whose texts cannot be made to follow"
            + " the new name. Write the clauses out.";

    record Difference(Place where, int line, String reason) {}

    private record CallSite(Subprogram callee, Place where, int line) {}

    private final Rename rename;
    private final NamesAsValues values;
    private final DynamicNames dynamic;
    private final IdentityHashMap<Variable, Variable> variables = new IdentityHashMap<>();
    private final Map<Integer, Name> storesByTable = new HashMap<>();
    private final Map<Integer, List<TableSource.OfHost>> hostTables = new HashMap<>();
    private final Queue<CallSite> calls = new ArrayDeque<>();
    private boolean inBuiltIn;
    private Place where = Place.NONE;
    private Inclusions includedBefore = new Inclusions();
    private Inclusions includedAfter = new Inclusions();
    private int line;
    private int progress;
    private @Nullable Difference difference;
    private @Nullable Difference doubt;
    private @Nullable Difference openName;

    ProgramComparison(Rename rename, NamesAsValues values) {
        this.rename = rename;
        this.values = values;
        dynamic = new DynamicNames(rename);
    }

    /** How many nodes were alike. */
    int progress() {
        return progress;
    }

    Optional<Difference> firstDifference(List<CheckedCode> before, List<CheckedCode> after) {
        for (int index = 0; index < Math.min(before.size(), after.size()) && difference == null; index++) {
            values.enter(before.get(index));
            compare(before.get(index).program(), after.get(index).program());
        }
        return Optional.ofNullable(difference)
                .or(() -> Optional.ofNullable(dynamic.hasMetField() ? openName : null))
                .or(() -> Optional.ofNullable(dynamic.hasLostTrack() ? doubt : null));
    }

    private void compare(Program before, Program after) {
        includedBefore = before.inclusions();
        includedAfter = after.inclusions();
        Map<Subprogram, Subprogram> builtIn = new HashMap<>();
        int count = Math.min(before.subprograms().size(), after.subprograms().size());
        for (int index = 0; index < count; index++) {
            Subprogram old = before.subprograms().get(index);
            Subprogram now = after.subprograms().get(index);
            if (StandardLibrary.holds(old.where())) {
                builtIn.put(old, now);
            } else {
                where = old.where();
                line = 0;
                compareBodies(old, now);
            }
        }
        // Nobody can read or change built-in code, so its differences are shown at the call that leads there.
        inBuiltIn = true;
        for (CallSite call = calls.poll(); call != null; call = calls.poll()) {
            Subprogram now = builtIn.remove(call.callee());
            if (now != null) {
                where = call.where();
                line = call.line();
                compareBodies(call.callee(), now);
            }
        }
        inBuiltIn = false;
        require(before.subprograms().size() == after.subprograms().size());
    }

    private void compareBodies(Subprogram before, Subprogram after) {
        compare(List.of(before.body(), before.epilogue()), List.of(after.body(), after.epilogue()));
    }

    private void compare(@Nullable Object before, @Nullable Object after) {
        if (difference != null) {
            return;
        }
        if (before instanceof List<?> old && after instanceof List<?> now) {
            for (int index = 0; index < Math.min(old.size(), now.size()); index++) {
                compare(old.get(index), now.get(index));
            }
            if (old.size() != now.size() && difference == null) {
                line = old.size() > now.size()
                        ? lineOf(old.get(now.size()), includedBefore)
                        : lineOf(now.get(old.size()), includedAfter);
                differ(OTHER_MEANING);
            }
        } else if (before == null || after == null) {
            require(before == null && after == null);
        } else {
            // Where one side has steps that the other lacks, the other is at a later statement already.
            line = Math.min(lineOf(before, includedBefore), lineOf(after, includedAfter));
            require(before.getClass() == after.getClass());
            if (difference == null) {
                progress++;
                values.obstacleIn(before).ifPresent(this::differ);
                compareNodes(before, after);
            }
        }
    }

    private int lineOf(Object node, Inclusions inclusions) {
        int own = switch (node) {
            case Step.At at -> at.line();
            case Step.Branch branch -> branch.line();
            default -> 0;
        };
        return own > 0 && !inBuiltIn ? inclusions.outermost(own) : line;
    }

    private void compareNodes(Object before, Object after) {
        dynamic.watch(before, after);
        switch (before) {
            case Type type -> require(type.equals(after) || type.isCompatibleWith((Type) after));
            case Variable variable -> compareVariables(variable, (Variable) after);
            case Subprogram called -> compareCallees(called, (Subprogram) after);
            case SelectSite site -> compareQueries(site.statement().query(), ((SelectSite) after).statement());
            case DynamicSite site -> require(areAlike(site, (DynamicSite) after), DYNAMIC_SELECT);
            case TableSource.OfHost table -> compareHostTables(table, (TableSource.OfHost) after);
            case BwTable table -> compareTables(table, (BwTable) after);
            case Term.Column column -> compareColumns(column, (Term.Column) after);
            case Value.Call call -> compareCalls(call, (Value.Call) after);
            case Record node -> compareRecords(node, (Record) after);
            // An object of the runtime is made from nodes that are compared, or from names that the compiler knows.
            default -> require(!(before instanceof Comparable<?>) || before.equals(after));
        }
    }

    private void compareCallees(Subprogram before, Subprogram after) {
        calls.add(new CallSite(before, where, line));
        require(before.name().equals(after.name()));
        if (doubt == null && DynamicNames.describesType(before)) {
            doubt = new Difference(where, line, dynamic.reason());
        }
    }

    private void compareRecords(Record before, Record after) {
        Optional<Boolean> alike = values.areAlike(before, after);
        alike.ifPresent(same -> require(same, values.reason()));
        List<?> old = alike.isPresent() ? values.rest(before) : partsOf(before);
        List<?> now = alike.isPresent() ? values.rest(after) : partsOf(after);
        compare(old, now);
    }

    private void compareVariables(Variable before, Variable after) {
        Variable known = variables.putIfAbsent(before, after);
        require(known == null || known.equals(after));
        if (known == null) {
            int usedAt = line;
            compare(List.of(before.type(), before.start()), List.of(after.type(), after.start()));
            line = usedAt;
        }
    }

    private static boolean areAlike(DynamicSite before, DynamicSite after) {
        return before.tables().stores().equals(after.tables().stores())
                && namedIn(before).equals(namedIn(after));
    }

    private static List<List<Object>> namedIn(DynamicSite site) {
        return site.offers().stream()
                .map(offer -> List.<Object>of(offer.path(), offer.written() == null ? offer.type() : ""))
                .toList();
    }

    private void compareHostTables(TableSource.OfHost before, TableSource.OfHost after) {
        require(before.number() == after.number() && before.slot() == after.slot());
    }

    private void compareQueries(SelectQuery before, ReadStatement after) {
        storesByTable.clear();
        hostTables.clear();
        Stream.of(before, after.query())
                .flatMap(query -> query.all(TableSource.OfHost.class).stream())
                .forEach(table -> hostTables
                        .computeIfAbsent(table.number(), first -> new ArrayList<>())
                        .add(table));
        before.all(TableSource.Table.class)
                .forEach(table ->
                        storesByTable.put(table.number(), table.table().store().name()));
        compare(before, after.query());
    }

    private void compareTables(BwTable before, BwTable after) {
        require(before.view() == after.view()
                && rename.sourceOrStore(before.store().name())
                        .equals(after.store().name()));
    }

    private void compareColumns(Term.Column before, Term.Column after) {
        Name store = storesByTable.get(before.table());
        if (store == null) {
            // The columns of a UNION are named by their places. Those of an internal table must keep theirs.
            List<TableSource.OfHost> pair = hostTables.get(before.table());
            require(
                    pair == null
                            ? before.equals(after)
                            : before.table() == after.table()
                                    && pair.getFirst().fields().indexOf(before.field())
                                            == pair.getLast().fields().indexOf(after.field()));
            return;
        }
        values.obstacleInColumn(store, before.field().name()).ifPresent(this::differ);
        require(before.table() == after.table()
                && rename.field(store, before.field().name())
                        .equals(after.field().name()));
    }

    private void compareCalls(Value.Call before, Value.Call after) {
        require(before.method().equals(after.method()));
        if (difference != null) {
            return;
        }
        DynamicNames.Verdict verdict = dynamic.judge(before, after);
        switch (verdict) {
            case DIFFERENT -> differ(OTHER_MEANING);
            case UNKNOWN -> differ(dynamic.reason());
            case DOUBTFUL -> doubt = doubt == null ? new Difference(where, line, dynamic.reason()) : doubt;
            case OPEN -> openName = openName == null ? new Difference(where, line, dynamic.reason()) : openName;
            case UNKNOWN_TYPE -> differ(dynamic.reasonOfType());
            case SAME, SAME_COMPONENT -> {}
        }
        // The name of a component may be spelled anew, as long as it finds the same one.
        int compared = verdict == DynamicNames.Verdict.SAME_COMPONENT ? 1 : Integer.MAX_VALUE;
        compare(
                List.of(before.arguments().stream().limit(compared).toList(), before.type()),
                List.of(after.arguments().stream().limit(compared).toList(), after.type()));
    }

    private static List<?> partsOf(Record node) {
        List<@Nullable Object> parts = new ArrayList<>();
        for (RecordComponent part : node.getClass().getRecordComponents()) {
            try {
                parts.add(part.getAccessor().invoke(node));
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError("Cannot read " + part, impossible);
            }
        }
        return parts;
    }

    private void require(boolean alike) {
        require(alike, OTHER_MEANING);
    }

    private void require(boolean alike, String reason) {
        if (!alike) {
            differ(reason);
        }
    }

    private void differ(String reason) {
        if (difference == null) {
            difference = new Difference(where, line, reason);
        }
    }
}
