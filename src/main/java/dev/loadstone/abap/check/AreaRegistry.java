package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Procedure.Modifier;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.library.AreaClasses;
import dev.loadstone.abap.runtime.TimeStamps;
import dev.loadstone.abap.runtime.area.AreaSession;
import dev.loadstone.abap.runtime.area.AreaSite;
import dev.loadstone.abap.runtime.area.AreaSites;
import dev.loadstone.abap.runtime.value.SystemFields;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.model.check.AreaAccess;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The areas that a compilation uses, and what the runtime must know of them once all code is checked. */
final class AreaRegistry {

    private static final Set<String> FIELDS_OF_DAY = Set.of("DATUM", "DATLO", "FDAYW", "ZONLO", "TZONE", "DAYST");
    private static final Set<String> FIELDS_OF_LOAD = Set.of("UZEIT", "TIMLO", "UNAME");
    private static final Set<String> ZONE_CONVERSIONS = Set.of("toUtc", "toLocal");

    private final Compilation compilation;
    private final Map<ClassSymbol, AreaSite> sites = new LinkedHashMap<>();
    private final Map<AreaSite, Subprogram> builders = new LinkedHashMap<>();
    private AreaAccess access = AreaAccess.NONE;

    AreaRegistry(Compilation compilation) {
        this.compilation = compilation;
    }

    /** From now on the area's builder is part of the program, and so are the stores that it reads. */
    AreaSite siteOf(ClassSymbol areaClass) {
        return sites.computeIfAbsent(areaClass, this::open);
    }

    private AreaSite open(ClassSymbol areaClass) {
        AreaDefinition area = (AreaDefinition) compilation
                .model()
                .find(new ObjectId(ObjectKind.AREA, Name.of(areaClass.name())))
                .orElseThrow();
        AreaSite site = new AreaSite(areaClass.name(), AreaClasses.className(area.root()), area.builder() != null);
        if (site.hasBuilder()) {
            Callable builder = Objects.requireNonNull(areaClass.method("RUN_BUILDER"));
            compilation.procedures().use(builder);
            builders.put(site, builder.subprogram());
        }
        return site;
    }

    /** Before rehearsals are added, which touch all system fields. */
    void link(List<Subprogram> routines) {
        Program program = compilation.program();
        if (!program.usesAreas()) {
            return;
        }
        AreaSites linked = program.areaSites();
        for (ClassSymbol symbol : compilation.classes().all()) {
            if (symbol.is(Modifier.SHARED) && !symbol.type().isA(StandardExceptions.ROOT)) {
                linked.addClass(symbol.layout());
            } else if (symbol.name().startsWith("CX_SHM") && symbol.hasType()) {
                linked.addException(symbol.type());
            }
        }
        builders.forEach((site, builder) -> site.link(program.addBuilder(builder), validityOf(builder)));
        List<Object> code = codeFrom(routines, false);
        List<AreaSite> written = sitesOfCalls(code, Set.of("lockForWrite", "lockForUpdate"));
        if (!written.isEmpty()
                || !sitesOfCalls(code, Set.of("instances")).isEmpty()
                || AreaSites.among(constantsIn(code)).stream().anyMatch(site -> !site.hasBuilder())) {
            linked.noteOrderDependence();
        }
        access = new AreaAccess(withoutBuilder(sitesOfCalls(code, Set.of("read"))), withoutBuilder(written));
    }

    AreaAccess access() {
        return access;
    }

    private static List<AreaSite> sitesOfCalls(List<Object> code, Set<String> methods) {
        return AreaSites.among(constantsIn(IrTrees.all(code, Value.Call.class).stream()
                .filter(call -> call.method().getDeclaringClass() == AreaSession.class
                        && methods.contains(call.method().getName()))
                .toList()));
    }

    private static Set<Name> withoutBuilder(List<AreaSite> sites) {
        return sites.stream()
                .filter(site -> !site.hasBuilder())
                .map(site -> Name.of(site.name()))
                .collect(Collectors.toSet());
    }

    private AreaSite.Validity validityOf(Subprogram builder) {
        List<Object> code = codeFrom(List.of(builder), true);
        Variable sy = compilation.program().sy();
        List<String> fields = IrTrees.all(code, Value.Component.class).stream()
                .filter(field ->
                        field.base() instanceof Value.Var var && var.variable().equals(sy))
                .map(field -> SystemFields.TYPE.names().get(field.slot()))
                .toList();
        boolean usesAllFields =
                IrTrees.all(code, Variable.class).stream().filter(sy::equals).count() > fields.size();
        List<String> clockCalls = IrTrees.all(code, Value.Call.class).stream()
                .map(Value.Call::method)
                .filter(method -> method.getDeclaringClass() == TimeStamps.class)
                .map(method -> method.getName())
                .toList();
        if (usesAllFields
                || !ZONE_CONVERSIONS.containsAll(clockCalls)
                || fields.stream().anyMatch(FIELDS_OF_LOAD::contains)) {
            return AreaSite.Validity.LOAD;
        }
        return clockCalls.isEmpty() && fields.stream().noneMatch(FIELDS_OF_DAY::contains)
                ? AreaSite.Validity.ALWAYS
                : AreaSite.Validity.DAY;
    }

    /** The steps that may run once the subprograms are called. Any class constructor may be among them. */
    private List<Object> codeFrom(List<Subprogram> first, boolean withBuilders) {
        Set<Object> seen = new HashSet<>(Set.of(compilation.program().sy()));
        Deque<Object> open = new ArrayDeque<>(first);
        compilation.classes().all().stream()
                .filter(symbol ->
                        !withBuilders || !symbol.equals(compilation.classes().transformation()))
                .flatMap(symbol -> Stream.ofNullable(symbol.classConstructor()))
                .forEach(constructor -> open.add(constructor.subprogram()));
        List<Object> code = new ArrayList<>();
        while (!open.isEmpty()) {
            Object next = open.remove();
            if (seen.add(next)) {
                List<Step> steps = next instanceof Subprogram called ? called.body() : ((Variable) next).start();
                code.addAll(steps);
                open.addAll(IrTrees.all(steps, Subprogram.class));
                open.addAll(IrTrees.all(steps, Variable.class));
                AreaSites.among(constantsIn(steps)).stream()
                        .filter(site -> withBuilders)
                        .flatMap(site -> Stream.ofNullable(builders.get(site)))
                        .forEach(open::add);
            }
        }
        return code;
    }

    private static List<Object> constantsIn(List<?> code) {
        return IrTrees.all(code, Value.Constant.class).stream()
                .map(Value.Constant::value)
                .toList();
    }
}
