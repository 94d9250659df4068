package dev.loadstone.data.row;

import dev.loadstone.model.value.Storage;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Generates the subclasses of {@link Row}. A class's name spells out its storage forms, so any compiled code can ask
 * for it by name, and a buffer filled by one load holds rows that every other load can read.
 */
public final class RowClasses {
    private static final String PACKAGE = "dev.loadstone.generated";
    private static final String PREFIX = PACKAGE + ".Row_";
    private static final ClassLoader LOADER = new GeneratingLoader();

    private RowClasses() {}

    /** The parent for all generated code: it knows the application's classes and every row class. */
    public static ClassLoader loader() {
        return LOADER;
    }

    public static String className(List<Storage> forms) {
        return PREFIX + forms.stream().map(SlotForm::of).map(SlotForm::name).collect(Collectors.joining());
    }

    /** A row whose slots hold Java's zeros and nulls. */
    public static Row instantiate(List<Storage> forms) {
        try {
            return LOADER.loadClass(className(forms))
                    .asSubclass(Row.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Cannot make a row of " + forms, impossible);
        }
    }

    private static final class GeneratingLoader extends ClassLoader {
        private static final Pattern ROW_CLASS = Pattern.compile(Pattern.quote(PREFIX) + "([SILDBO]*)");

        GeneratingLoader() {
            super(Row.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            Matcher matcher = ROW_CLASS.matcher(name);
            if (!matcher.matches()) {
                throw new ClassNotFoundException(name);
            }
            List<SlotForm> forms = matcher.group(1)
                    .chars()
                    .mapToObj(letter -> SlotForm.valueOf(Character.toString(letter)))
                    .toList();
            String source = new RowSource(name.substring(PACKAGE.length() + 1), forms).in(PACKAGE);
            byte[] code = Objects.requireNonNull(
                    JavaCompilation.compile(source, getParent()).get(name));
            return defineClass(name, code, 0, code.length);
        }
    }
}
