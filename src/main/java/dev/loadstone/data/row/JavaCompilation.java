package dev.loadstone.data.row;

import java.util.Map;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.util.reflect.ByteArrayClassLoader;
import org.codehaus.janino.SimpleCompiler;

/** Turns generated Java source into classes, with Janino. */
public final class JavaCompilation {
    private JavaCompilation() {}

    /** The class files, by class name. */
    public static Map<String, byte[]> compile(String source, ClassLoader visibleClasses) {
        SimpleCompiler compiler = new SimpleCompiler();
        compiler.setParentClassLoader(visibleClasses);
        try {
            compiler.cook(source);
        } catch (CompileException fault) {
            throw new IllegalStateException("Generated code does not compile: " + fault.getMessage(), fault);
        }
        return compiler.getBytecodes();
    }

    /** Loads one of the compiled classes, in a class loader that goes away with them. */
    public static <T> Class<? extends T> load(Map<String, byte[]> classFiles, String className, Class<T> base) {
        try {
            return new ByteArrayClassLoader(classFiles, RowClasses.loader())
                    .loadClass(className)
                    .asSubclass(base);
        } catch (ClassNotFoundException missing) {
            throw new IllegalStateException("The generated code lacks " + className, missing);
        }
    }
}
