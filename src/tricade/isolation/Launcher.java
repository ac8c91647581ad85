import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Pattern;
import javax.tools.*;

/**
 * Compiles a bot's source in memory, with the classes that it uses, and runs its main method.
 * Java's own launcher takes only one file, and only if the class with main comes first.
 */
public class Launcher {
  public static void main(String[] arguments) throws Throwable {
    Path file = Path.of(arguments[0]).toAbsolutePath();
    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    Path root = file.getParent();
    var inPackage = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)").matcher(text);
    if (inPackage.find() && root.endsWith(inPackage.group(1).replace('.', '/'))) {
      for (String part : inPackage.group(1).split("\\.")) root = root.getParent();
    }

    // A course site may have renamed the file, so its name need not be its class's.
    var source = new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
      public CharSequence getCharContent(boolean lenient) { return text; }
      public boolean isNameCompatible(String name, Kind kind) { return !name.contains("-info"); }
    };
    var classes = new HashMap<String, ByteArrayOutputStream>();
    var ownClasses = new ArrayList<String>();
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    var usual = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    var inMemory = new ForwardingJavaFileManager<JavaFileManager>(usual) {
      public JavaFileObject getJavaFileForOutput(
          Location where, String name, JavaFileObject.Kind kind, FileObject from) {
        if (from.toUri().equals(file.toUri())) ownClasses.add(name);
        return new SimpleJavaFileObject(file.toUri(), kind) {
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
          }
        };
      }
    };
    usual.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(root));
    usual.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
    var options = List.of("-proc:none", "-nowarn");
    if (!compiler.getTask(null, inMemory, null, options, null, List.of(source)).call()) {
      System.exit(1);
    }

    var loader = new URLClassLoader(new URL[] {root.toUri().toURL()}, null) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) return ClassLoader.getPlatformClassLoader().loadClass(name);
        byte[] code = classes.get(name).toByteArray();
        return defineClass(name, code, 0, code.length);
      }
    };
    Method main = null;
    for (String name : ownClasses) {
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        boolean isBetter = main == null || Modifier.isPublic(loader.loadClass(name).getModifiers());
        if (method.getName().equals("main") && isBetter) main = method;
      }
    }
    if (main == null) {
      System.err.println("error: " + file.getFileName() + " has no main method");
      System.exit(1);
    }
    main.setAccessible(true);
    Object receiver = null;
    if (!Modifier.isStatic(main.getModifiers())) {  // Java 25 allows that.
      var constructor = main.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      receiver = constructor.newInstance();
    }
    try {
      main.invoke(receiver, main.getParameterCount() == 0 ? null : new Object[] {new String[0]});
    } catch (InvocationTargetException failure) {
      throw failure.getCause();
    }
  }
}
