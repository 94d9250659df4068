package dev.loadstone.abap.facts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CompiledRoutines;
import dev.loadstone.abap.LogicFacts;
import dev.loadstone.abap.runtime.RecordingHost;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.plan.RulePlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A transformation from a standard store of order items, given by its rules and routines. */
public record SampleLogic(TransformationPlan plan, CompiledRoutines compiled) {
    public static final Set<Name> NEGATED = names("QTY PRICE YEAR");
    public static final Set<Name> AMOUNTS = names("QTY V");
    public static final Set<Name> STEADY = names("DOC MAT TEXT N");

    private static final Model BASE = Model.EMPTY.with(ModelYaml.read("""
            kind: store
            name: S
            type: standard
            key: [DOC]
            fields: {DOC: char(4), MAT: char(4), UNIT: char(2), QTY: "dec(13,2)", PRICE: "dec(13,2)", YEAR: int}
            ---
            kind: store
            name: T
            type: standard
            key: [DOC]
            fields: {DOC: char(4), MAT: char(4), TEXT: char(30), N: int, QTY: "dec(13,2)", V: "dec(17,2)"}
            ---
            kind: store
            name: MATS
            type: standard
            key: [MAT]
            fields: {MAT: char(4), GRP: char(4), PRICE: "dec(13,2)", YEAR: int}
            ---
            kind: store
            name: GRPS
            type: standard
            key: [GRP]
            fields: {GRP: char(4), TEXT: char(30)}
            ---
            kind: store
            name: ITEM
            type: master
            key: [ITEM]
            fields: {ITEM: char(4), NAME: char(30)}
            ---
            kind: library
            name: TOOLS
            code: |
              FORM is_reversing USING mode TYPE c CHANGING answer TYPE c.
                answer = xsdbool( mode = 'X' ).
              ENDFORM.
              FORM squared USING n TYPE any CHANGING r TYPE any.
                r = n * n.
              ENDFORM.
            ---
            kind: library
            name: GROUP_AREA
            code: |
              CLASS zcl_group_root DEFINITION SHARED MEMORY ENABLED.
                PUBLIC SECTION.
                  INTERFACES if_shm_build_instance.
                  DATA groups TYPE STANDARD TABLE OF mats WITH EMPTY KEY.
                  METHODS of IMPORTING mat TYPE c RETURNING VALUE(grp) TYPE string.
              ENDCLASS.
              CLASS zcl_group_root IMPLEMENTATION.
                METHOD of. grp = VALUE #( groups[ mat = mat ]-grp OPTIONAL ). ENDMETHOD.
                METHOD if_shm_build_instance~build.
                  DATA root TYPE REF TO zcl_group_root.
                  DATA(handle) = zcl_groups=>attach_for_write( inst_name ).
                  CREATE OBJECT root AREA HANDLE handle.
                  SELECT * FROM mats INTO TABLE root->groups.
                  handle->set_root( root ).
                  handle->detach_commit( ).
                ENDMETHOD.
              ENDCLASS.
              CLASS zcl_daily DEFINITION. PUBLIC SECTION. INTERFACES if_shm_build_instance. ENDCLASS.
              CLASS zcl_daily IMPLEMENTATION.
                METHOD if_shm_build_instance~build.
                  DATA root TYPE REF TO zcl_group_root.
                  DATA(handle) = zcl_today=>attach_for_write( inst_name ).
                  CREATE OBJECT root AREA HANDLE handle.
                  DATA(this_year) = CONV i( sy-datum(4) ).
                  SELECT * FROM mats INTO TABLE root->groups WHERE year = this_year.
                  handle->set_root( root ).
                  handle->detach_commit( ).
                ENDMETHOD.
              ENDCLASS.
            ---
            {kind: area, name: ZCL_GROUPS, root: ZCL_GROUP_ROOT, builder: ZCL_GROUP_ROOT}
            ---
            {kind: area, name: ZCL_TODAY, root: ZCL_GROUP_ROOT, builder: ZCL_DAILY}
            ---
            {kind: area, name: ZCL_WRITTEN, root: ZCL_GROUP_ROOT}
            """));

    public static SampleLogic of(String yaml) {
        SampleLogic logic = unchecked(yaml);
        assertThat(logic.compiled().problems()).as(yaml).isEmpty();
        return logic;
    }

    static SampleLogic unchecked(String yaml) {
        Model model = BASE.with(ModelYaml.read("kind: transformation\nname: X\nsource: S\ntarget: T\n" + yaml));
        TransformationPlan plan = TransformationPlanner.plan(model, model.transformation(Name.of("X")))
                .orRefuse();
        return new SampleLogic(plan, AbapCompiler.compile(plan, model, DtpDefinition.Buffering.AUTO));
    }

    static Set<Name> names(String words) {
        return Stream.of(words.split(" "))
                .filter(word -> !word.isEmpty())
                .map(Name::of)
                .collect(Collectors.toSet());
    }

    public LogicFacts facts() {
        return compiled.facts();
    }

    /** Runs the rows as one package of a new worker. The logic must read no store. */
    List<Map<String, String>> run(List<Map<String, String>> given) {
        Routines routines = compiled.newRoutines(new RecordingHost());
        List<Row> rows = new ArrayList<>();
        for (Map<String, String> values : given) {
            Row row = RowType.ofPackage(plan.sourceFields()).parse(values);
            row.setInt32(row.size() - 1, rows.size() + 1);
            rows.add(row);
        }
        routines.beginPackage(1);
        List<Row> result = plan.definition().has(RoutineKind.EXPERT)
                ? routines.expert(rows)
                : routines.end(rules(routines, routines.start(rows)));
        return result.stream()
                .map(RowType.ofPackage(plan.targetFields())::format)
                .toList();
    }

    /** Only for one group, whose direct rules convert nothing. */
    private List<Row> rules(Routines routines, List<Row> rows) {
        routines.beginRules(rows);
        List<Row> result = new ArrayList<>();
        for (Row row : rows) {
            Row target = RowType.ofPackage(plan.targetFields()).newRow();
            boolean kept = true;
            for (int slot = 0; kept && slot < plan.targetFields().size(); slot++) {
                RulePlan rule = plan.groups().get(0).get(slot);
                if (rule.derivation() instanceof Rule.Direct direct) {
                    target.set(slot, row.get(Field.indexOf(plan.sourceFields(), direct.field())));
                } else if (rule.isCoded()) {
                    kept = routines.rule(plan.codedRules().indexOf(rule)).apply(row, new Row[0], target);
                }
            }
            if (kept) {
                result.add(target);
            }
        }
        return result;
    }
}
