package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.host.FilterRanges;
import dev.loadstone.abap.runtime.value.Exchange;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Name;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Declares the names and types that BW gives to all routines alike. */
record SharedNames(Compilation compilation) {
    private static final String ROW_TYPES = "_TY_S_SC_1 _TY_S_TG_1 TYS_SC_1 TYS_TG_1 _TY_S_SC_1_FULL _TY_S_TG_1_FULL";
    private static final String TABLE_TYPES = "_TY_T_SC_1 _TY_T_TG_1 TYT_SC_1 TYT_TG_1 _TY_T_SC_1_FULL _TY_T_TG_1_FULL";
    private static final String NAMES_OF_ONE_KIND =
            "SOURCE_PACKAGE RESULT_PACKAGE DATA_PACKAGE DATAPAK SOURCE_FIELDS RESULT_FIELDS <SOURCE_FIELDS>"
                    + " <RESULT_FIELDS> COMM_STRUCTURE TRAN_STRUCTURE RESULT"
                    + " C_T_DATA I_T_DATA I_T_SELECT I_T_FIELDS C_T_MESSAGES";

    /** The names of every kind of routine, with types that allow anything. */
    void declareForAnyRoutine() {
        Scope root = compilation.root();
        for (String name : (ROW_TYPES + " " + TABLE_TYPES).split(" ", -1)) {
            root.putType(name, Generic.UNKNOWN);
        }
        for (String name : NAMES_OF_ONE_KIND.split(" ", -1)) {
            root.put(
                    name,
                    Symbol.of(compilation
                            .program()
                            .declare(name, Generic.UNKNOWN, Variable.Lifetime.WORKER, Variable.Form.POINTER)));
        }
        Stream.of("RETURNCODE", "ABORT", "RECORD_NO", "RECORD_ALL", "P_SUBRC")
                .forEach(name -> root.put(name, Symbol.of(variable(name, Scalar.INT))));
        Stream.of("I_DATASOURCE", "I_FIELDNM")
                .forEach(name -> root.put(name, Symbol.of(Operands.initial(Scalar.character(Name.MAX_LENGTH)))));
        root.put("I_UPDMODE", Symbol.of(RequestValues.updateMode()));
        root.put(
                "L_T_RANGE",
                new Symbol(
                        variable("L_T_RANGE", TableType.standard(FilterRanges.LINE)),
                        variable("L_T_RANGE", FilterRanges.LINE)));
        declareForRequest(root);
        declareRareNames(root);
    }

    void declareForTransformation(TransformationPlan plan, Scope global) {
        Structure source = Structure.ofPackage(plan.sourceFields());
        declareRowTypes("SC_1", source, global);
        declareRowTypes("TG_1", Structure.ofPackage(plan.targetFields()), global);
        Stream.of("DATA_PACKAGE_STRUCTURE", "TRANSFER_STRUCTURE")
                .forEach(name -> compilation.root().putType(name, source));
        declareForRequest(global);
        declareRareNames(global);
    }

    /** BW declares packages with the default key. */
    private void declareRowTypes(String segment, Structure row, Scope global) {
        TableType table = TableType.standard(row);
        Map.<String, Type>of("_TY_S_", row, "_TY_T_", table, "TYS_", row, "TYT_", table)
                .forEach((prefix, type) -> {
                    global.putType(prefix + segment, type);
                    global.markGiven(prefix + segment);
                    compilation.root().putType(prefix + segment + "_FULL", type);
                });
    }

    /** These go above the global parts, because a routine may well use such a name for data of its own. */
    private void declareRareNames(Scope withMonitor) {
        Scope root = compilation.root();
        root.put("SEGID", Symbol.of(Operands.convert(Calls.integer(1), Scalar.numc(4))));
        root.put("SOURCE_SYSTEM", Symbol.of(variable("SOURCE_SYSTEM", Scalar.character(10))));
        root.put(
                "G_T_ERRORLOG",
                Symbol.of(Objects.requireNonNull(withMonitor.data("MONITOR")).value()));
    }

    private Value variable(String name, Type type) {
        return new Value.Var(compilation.program().declare(name, type, Variable.Lifetime.PACKAGE, Variable.Form.VALUE));
    }

    void declareForRequest(Scope scope) {
        Program program = compilation.program();

        Value request = TemplateChecker.plain(Calls.method(Calls.HOST, "request", Scalar.INT8), Position.START);
        Map.of(
                        "REQUEST",
                        Operands.convert(request, Scalar.character(30)),
                        "DATAPACKID",
                        Operands.convert(Calls.method(Calls.EXCHANGE, "packageNumber", Scalar.INT), Scalar.numc(6)))
                .forEach((name, value) -> {
                    Variable variable =
                            program.declare(name, value.type(), Variable.Lifetime.PACKAGE, Variable.Form.VALUE);
                    variable.startWith(new Step.Assign(new Value.Var(variable), value));
                    scope.put(name, Symbol.of(variable));
                    scope.markGiven(name);
                });
        TableType entriesType = TableType.standard(Exchange.MONITOR_ROW);
        Value.Var monitor =
                new Value.Var(program.declare("MONITOR", entriesType, Variable.Lifetime.WORKER, Variable.Form.POINTER));
        monitor.variable().startWith(new Step.Bind(monitor, Calls.method(Calls.EXCHANGE, "monitor", entriesType)));
        scope.put(
                "MONITOR",
                new Symbol(
                        monitor,
                        new Value.Var(program.declare(
                                "MONITOR", Exchange.MONITOR_ROW, Variable.Lifetime.PACKAGE, Variable.Form.VALUE))));
        scope.markGiven("MONITOR");
        // The 3.x table for messages with a record number has the same rows here.
        scope.put("MONITOR_RECNO", Objects.requireNonNull(scope.data("MONITOR")));
        scope.markGiven("MONITOR_RECNO");
    }
}
