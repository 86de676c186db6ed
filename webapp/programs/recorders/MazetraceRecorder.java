// Records your Java program, so that Mazetrace can replay it. It needs JDK 11 or later.
//
//     java MazetraceRecorder.java Maze.java [arguments]
//
// This really runs Maze.java, and writes Maze.mazetrace. Drop that on Mazetrace's page /code.
// Your own files are not changed.
//
// How it works, in the order of this file:
//
//   1. Compiling. The JDK's own compiler reads your program and says what each name means.
//   2. Rewriting. A copy of your text gets calls to "hooks", and keeps its line numbers.
//   3. Running. The copy is compiled in memory and run.
//   4. Tracing. Each hook tells the Tracer a fact, which goes into the recording.
//
// This file is all ASCII, because Java reads it in whatever encoding your computer prefers.

import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.Character; // Or a game's own Character.java in this folder would take its place.
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

public final class MazetraceRecorder {
  private MazetraceRecorder() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    if (Boolean.getBoolean("mazetrace.jobs")) {
      Jobs.serve();
      System.exit(0);
    }
    // `mazetrace run` names the file that it wants, and speaks to the student itself.
    String wanted = System.getProperty("mazetrace.recording");
    if (wanted != null) System.setOut(new PrintStream(System.out, true, UTF_8));
    try {
      if (args.length == 0) {
        throw new Refusal("Name your program too: java MazetraceRecorder.java Maze.java");
      }
      Program program = new Builder().build(args[0]);
      Path recording = Path.of(wanted != null ? wanted : program.name() + ".mazetrace");
      Tracer tracer = new Tracer(program, new Journal(recording, Journal.MOST_LINES), null);
      PrintStream screen = System.err;
      Runtime.getRuntime().addShutdownHook(new Thread(() -> {
        // This runs at every exit, and so after Ctrl-C too.
        tracer.end(Ending.ofShutdown());
        if (wanted == null) screen.println(farewell(tracer.ending, recording));
      }));
      List<String> arguments = List.of(args).subList(1, args.length);
      new Run(program, tracer, false).perform(arguments, System.in, System.out);
      System.exit(0);
    } catch (Refusal refusal) {
      if (wanted == null) System.err.println(refusal.getMessage());
      else Files.writeString(Path.of(wanted), refusal.getMessage());
      System.exit(2);
    }
  }

  private static String farewell(Ending ending, Path recording) {
    String cut = ending.how.equals("budget") ? ending.message + "\n" : "";
    return ending.report + "\n" + cut + "Mazetrace wrote " + recording.toAbsolutePath()
        + "\nTo watch it, drop that file on Mazetrace's page /code.";
  }

  /** Nothing can be recorded. The message says why, and what to do. */
  static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
      super(message);
    }
  }

  // ---------------------------------------------------------------------------------------------
  // 1. Compiling
  // ---------------------------------------------------------------------------------------------

  /** Turns the bytes of a source file into text. */
  static final class Encodings {
    private Encodings() {}

    static String decode(byte[] bytes) {
      String text = new String(bytes, charsetOf(bytes));
      if (text.startsWith("\uFEFF")) text = text.substring(1);
      return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static Charset charsetOf(byte[] bytes) {
      if (bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[1] & 0xFE) == 0xFE) return UTF_16;
      if (Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes)) return UTF_8;
      // GBK and Big5 both take two bytes for a character, but keep the common ones apart.
      int pairs = 0;
      int gbk = 0;
      int big5 = 0;
      for (int at = 0; at + 1 < bytes.length; at++) {
        int first = bytes[at] & 0xFF;
        if (first < 0x80) continue;
        int second = bytes[++at] & 0xFF;
        boolean isSign = first >= 0xA1 && first <= 0xA3 || first == 0xA9;
        boolean onlyGbkHasIt = second >= 0x80 && second <= 0xA0;
        pairs++;
        if (onlyGbkHasIt || second >= 0xA1 && (isSign || first >= 0xB0 && first <= 0xF7)) gbk++;
        if (!onlyGbkHasIt && second >= 0x40 && first >= 0xA1 && first <= 0xC6) big5++;
      }
      if (4 * Math.max(gbk, big5) < pairs) return Charset.forName("windows-1252");
      return Charset.forName(gbk >= big5 ? "GB18030" : "windows-950");
    }
  }

  /** A source file, as the compiler wants it. */
  static final class Source extends SimpleJavaFileObject {
    private static final Pattern PACKAGE =
        Pattern.compile("(?s)(?:\\s++|//[^\n]*+|/\\*.*?\\*/)*+package\\s([^;]*);");

    final Path path;
    final String text;
    /** The class for which the compiler may ask for this file. */
    final String className;

    Source(Path path, String text, String className) {
      super(path.toUri(), Kind.SOURCE);
      this.path = path;
      this.text = text;
      this.className = className;
    }

    static Source read(Path path) throws IOException {
      return new Source(path, Encodings.decode(Files.readAllBytes(path)), stem(path));
    }

    static String stem(Path path) {
      return path.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }

    String packageName() {
      Matcher match = PACKAGE.matcher(text);
      return match.lookingAt() ? match.group(1).replaceAll("\\s", "") : "";
    }

    @Override
    public String getName() {
      return path.getFileName().toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
      return text;
    }

    /** A public class need not be named after its file. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return kind == Kind.SOURCE && !name.endsWith("-info");
    }
  }

  /** The source files near the main one. The compiler opens only those that the program uses. */
  static final class Siblings extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Source main;
    private final Function<Source, List<String>> classesIn;
    private final Map<Path, List<Source>> folders = new HashMap<>();

    Siblings(StandardJavaFileManager files, Source main, Function<Source, List<String>> classesIn) {
      super(files);
      this.main = main;
      this.classesIn = classesIn;
    }

    /** The folder in which the packages begin, as far as the folders match the package. */
    static Path rootOf(Source main) {
      Path folder = main.path.getParent();
      String[] names = main.packageName().split("\\.");
      for (int at = names.length - 1; at >= 0 && folder.endsWith(names[at]); at--) {
        folder = folder.getParent();
      }
      return folder;
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location place, String packageName, Set<JavaFileObject.Kind> kinds, boolean deep)
        throws IOException {
      if (place != StandardLocation.SOURCE_PATH) return super.list(place, packageName, kinds, deep);
      Map<String, JavaFileObject> found = new LinkedHashMap<>();
      Path packageFolder = rootOf(main).resolve(packageName.replace('.', '/'));
      for (Path folder : new LinkedHashSet<>(List.of(main.path.getParent(), packageFolder))) {
        for (Source file : folders.computeIfAbsent(folder, this::sourcesIn)) {
          if (!file.packageName().equals(packageName)) continue;
          for (String name : classesIn.apply(file)) {
            Source offer = new Source(file.path, file.text, name);
            if (name.equals(file.className)) found.put(name, offer);
            else found.putIfAbsent(name, offer);
          }
        }
      }
      return found.values();
    }

    private List<Source> sourcesIn(Path folder) {
      File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(".java"));
      List<Source> sources = new ArrayList<>();
      for (File file : new TreeSet<>(files == null ? List.of() : List.of(files))) {
        if (file.getName().equals("MazetraceRecorder.java")) continue;
        try {
          if (!file.toPath().equals(main.path)) sources.add(Source.read(file.toPath()));
        } catch (IOException | InvalidPathException unreadable) {
          // If the program needs this file, the compiler will say which class is missing.
        }
      }
      return sources;
    }

    @Override
    public String inferBinaryName(Location place, JavaFileObject file) {
      if (!(file instanceof Source)) return super.inferBinaryName(place, file);
      Source source = (Source) file;
      String packageName = source.packageName();
      return packageName.isEmpty() ? source.className : packageName + "." + source.className;
    }
  }

  /** Keeps the compiled classes in memory. */
  static final class ClassFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Program program;

    ClassFiles(StandardJavaFileManager files, Program program) {
      super(files);
      this.program = program;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location place, String name, JavaFileObject.Kind kind, FileObject source) {
      return new SimpleJavaFileObject(URI.create("memory:/a.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          ByteArrayOutputStream bytes = new ByteArrayOutputStream();
          program.classes.put(name, bytes);
          program.classOffsets.put(name, program.offsets.get(source.toUri()));
          return bytes;
        }
      };
    }
  }

  /** The student's program, ready to run unless it has a `failure`. */
  static final class Program {
    final List<Source> sources = new ArrayList<>();
    /** Lines are numbered on through the files. These count the lines before a file, or a class. */
    final Map<URI, Integer> offsets = new HashMap<>();
    final Map<String, Integer> classOffsets = new HashMap<>();
    final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    final List<Path> classPath = new ArrayList<>();
    final List<Site> sites = new ArrayList<>();
    /** The compiler copies a constant to wherever it is used, so no hook would ever see it. */
    final List<Map.Entry<String, Object>> constants = new ArrayList<>();
    String mainClass;
    Ending failure;
    private int lines;

    void add(Source source) {
      if (offsets.putIfAbsent(source.toUri(), lines) != null) return;
      sources.add(source);
      lines += source.text.split("\n", -1).length;
    }

    String name() {
      return sources.get(0).className;
    }

    Source sourceOf(FileObject file) {
      return sources.stream().filter(it -> it.toUri().equals(file.toUri())).findAny().orElse(null);
    }
  }

  /** Compiles the program as it is, to understand it, and then again with its hooks. */
  static final class Builder {
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-Xprefer:source");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
    private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    private final List<CompilationUnitTree> units = new ArrayList<>();

    Program build(String name) throws IOException, Refusal {
      Source main = mainSource(name);
      List<Path> classPath = new ArrayList<>(List.of(Siblings.rootOf(main)));
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
        classPath.add(Path.of(entry).toAbsolutePath());
      }
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());

      // First seek each class in the file of its name, as javac does. Then try the main file alone,
      // in case an old Stack.java hides Java's own Stack. Last, seek each class in any file.
      JavacTask task = analyze(main, file -> List.of(file.className));
      if (!errors.isEmpty() && units.size() > 1) task = analyze(main, file -> List.of());
      if (!errors.isEmpty()) task = analyze(main, this::classesIn);

      Program program = new Program();
      program.classPath.addAll(classPath);
      program.add(main);
      for (CompilationUnitTree unit : units) {
        program.add(Source.read(Path.of(unit.getSourceFile().toUri())));
      }
      if (errors.isEmpty()) compileWithHooks(program, task);
      else program.failure = Ending.ofCompiling(program, errors);
      return program;
    }

    private static Source mainSource(String name) throws Refusal {
      try {
        // `Maze` and `Maze.class` both mean Maze.java.
        Path path = Path.of(name);
        if (name.endsWith(".class") || !Files.isRegularFile(path)) {
          path = Path.of(name.replaceFirst("\\.(class|java)$", "") + ".java");
        }
        return Source.read(path.toAbsolutePath().normalize());
      } catch (IOException | InvalidPathException unreadable) {
        throw new Refusal("Cannot read " + name + ". Check its name, and the folder you are in.");
      }
    }

    private JavacTask task(JavaFileManager manager, List<Source> sources) {
      errors.clear();
      DiagnosticListener<JavaFileObject> listener = diagnostic -> {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
      };
      return (JavacTask) compiler.getTask(null, manager, listener, OPTIONS, null, sources);
    }

    private JavacTask analyze(Source main, Function<Source, List<String>> classesIn)
        throws IOException {
      JavacTask task = task(new Siblings(files, main, classesIn), List.of(main));
      units.clear();
      task.addTaskListener(new TaskListener() {
        @Override
        public void finished(TaskEvent event) {
          if (event.getKind() == TaskEvent.Kind.PARSE) units.add(event.getCompilationUnit());
        }
      });
      task.parse();
      if (errors.isEmpty()) task.analyze();
      return task;
    }

    private List<String> classesIn(Source file) {
      List<String> names = new ArrayList<>();
      JavacTask task =
          (JavacTask) compiler.getTask(null, files, ignored -> {}, OPTIONS, null, List.of(file));
      try {
        for (Tree type : task.parse().iterator().next().getTypeDecls()) {
          if (type instanceof ClassTree) names.add(((ClassTree) type).getSimpleName().toString());
        }
      } catch (IOException impossible) {
        throw new UncheckedIOException(impossible);
      }
      return names.isEmpty() ? List.of(file.className) : names;
    }

    private void compileWithHooks(Program program, JavacTask analysis) throws Refusal {
      List<Source> rewritten = new ArrayList<>();
      for (CompilationUnitTree unit : units) {
        Source source = program.sourceOf(unit.getSourceFile());
        Code code = new Code(analysis, unit, source.text, program.offsets.get(source.toUri()));
        Edits edits = new Edits(code, program.sites);
        try {
          new StatementRewriter(code, edits, program).scan(unit, null);
        } catch (RuntimeException unforeseen) {
          throw ourFault("in " + source.getName(), unforeseen.toString());
        }
        rewritten.add(new Source(source.path, edits.result(), source.className));
      }
      rewritten.add(new Source(Path.of("mazetrace$", "Hooks.java"), Site.HOOKS, "Hooks"));
      if (!task(new ClassFiles(files, program), rewritten).call()) {
        Diagnostic<? extends JavaFileObject> error = errors.get(0);
        String file = error.getSource() == null ? "" : " of " + error.getSource().getName();
        throw ourFault("at line " + error.getLineNumber() + file, error.getMessage(null));
      }
      if (program.mainClass == null) {
        throw new Refusal(program.sources.get(0).getName() + " has no method `public static void "
            + "main(String[] args)`, so it cannot be run. Add one, or name the file that has it.");
      }
    }

    private static Refusal ourFault(String where, String why) {
      return new Refusal("Mazetrace cannot record this program. That is our fault, not yours: "
          + "it is valid Java, but our copy of it failed " + where + " (" + why.split("\n")[0]
          + "). Writing that part in another way may get round it.");
    }
  }

  // ---------------------------------------------------------------------------------------------
  // 2. Rewriting
  // ---------------------------------------------------------------------------------------------

  /** What a hook tells the Tracer. */
  enum Fact {
    LINE, TURN, CALL, THROW, RETURN, SET, FIELD,
    /** A value that a later hook of the same expression needs. */
    HOLD,
    READ, WILL_WRITE, WILL_UPDATE, WILL_WRITE_IN_ROW, WROTE,
    EQUAL, UNEQUAL, WILL_CHANGE, CHANGED,
    RAISE, CATCH, ARGUMENT, EXIT
  }

  /** One place in the source that has a hook. */
  static final class Site {
    /** This is compiled with the program. `see` and `cell` give back what they were given. */
    static final String HOOKS = String.join("\n",
        "package mazetrace$;",
        "public final class Hooks {",
        "  public static java.util.function.BiConsumer<Integer, Object[]> tracer;",
        "  public static boolean hurried;",
        "  private static final ThreadLocal<int[]> indexes = new ThreadLocal<>();",
        "  public static boolean at(int site, Object... values) {",
        "    tracer.accept(site, values);",
        "    return true;",
        "  }",
        "  public static boolean at(int site) { return at(site, new Object[0]); }",
        "  public static <T> T see(int site, T value) { return see(site, value, value); }",
        "  public static <T> T see(int site, T value, Object instead) {",
        "    at(site, new Object[] {instead});",
        "    return value;",
        "  }",
        "  public static <T> T cell(int site, T grid, int row, int col) {",
        "    at(site, grid, row, col);",
        "    indexes.set(new int[] {row, col});",
        "    return grid;",
        "  }",
        "  public static int row() { return indexes.get()[0]; }",
        "  public static int col() { return indexes.get()[1]; }",
        "  public static long nap(long time) { return hurried ? 0 : time; }",
        "}");
    static final String HOOK = " mazetrace$.Hooks.";

    final int number;
    final Fact fact;
    final String name;
    final int line;
    /** The earlier hooks of the same expression. */
    final List<Site> parts = new ArrayList<>();
    final List<String> parameters = new ArrayList<>();
    /** The class that has this field, or the variable that holds this collection. Or null. */
    String owner;

    Site(int number, Fact fact, String name, int line) {
      this.number = number;
      this.fact = fact;
      this.name = name;
      this.line = line;
    }

    String at() {
      return HOOK + "at(" + number + ")";
    }

    String see(String expression) {
      return open("see") + expression + ")";
    }

    String open(String hook) {
      return HOOK + hook + "(" + number + ", ";
    }
  }

  /** Answers questions about one source file: where a tree is, and what it means. */
  static final class Code {
    final String text;
    final Elements elements;
    private final Types types;
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final int offset;
    private final Map<Tree, TreePath> paths = new IdentityHashMap<>();

    Code(JavacTask task, CompilationUnitTree unit, String text, int offset) {
      this.text = text;
      this.unit = unit;
      this.offset = offset;
      elements = task.getElements();
      types = task.getTypes();
      trees = Trees.instance(task);
      paths.put(unit, new TreePath(unit));
      new TreeScanner<Void, TreePath>() {
        @Override
        public Void scan(Tree tree, TreePath parent) {
          if (tree == null) return null;
          paths.put(tree, new TreePath(parent, tree));
          return super.scan(tree, paths.get(tree));
        }
      }.visitCompilationUnit(unit, paths.get(unit));
    }

    boolean isMainFile() {
      return offset == 0;
    }

    int start(Tree tree) {
      return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    int end(Tree tree) {
      return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    /** False for what the compiler adds by itself, such as a default constructor. */
    boolean isWritten(Tree tree) {
      return tree != null && start(tree) >= 0 && end(tree) > start(tree);
    }

    int line(Tree tree) {
      return lineAt(start(tree));
    }

    int lineAt(int position) {
      return offset + (int) unit.getLineMap().getLineNumber(position);
    }

    /** An expression as a name to show. */
    String name(Tree tree) {
      String written = text.substring(start(tree), Math.min(end(tree), start(tree) + 60));
      return written.replaceAll("\\s+", " ").replaceFirst("^this\\.", "");
    }

    Tree parent(Tree tree) {
      return paths.get(tree).getParentPath().getLeaf();
    }

    Element element(Tree tree) {
      return trees.getElement(paths.get(tree));
    }

    TypeMirror type(Tree tree) {
      TypeMirror type = trees.getTypeMirror(paths.get(tree));
      return type != null ? type : types.getNoType(TypeKind.NONE);
    }

    TypeKind kind(Tree tree) {
      return type(tree).getKind();
    }

    boolean isA(Tree tree, String className) {
      TypeMirror wanted = types.erasure(elements.getTypeElement(className).asType());
      boolean named = kind(tree) == TypeKind.DECLARED || kind(tree) == TypeKind.TYPEVAR;
      return named && types.isSubtype(types.erasure(type(tree)), wanted);
    }

    /** Whether it can pass through a hook and keep its type. `null` and lambdas cannot. */
    boolean isPlainValue(ExpressionTree tree) {
      Tree bare = bare(tree);
      return kind(tree) != TypeKind.NULL
          && !(bare instanceof LambdaExpressionTree || bare instanceof MemberReferenceTree)
          && !(bare instanceof NewArrayTree && text.charAt(start(bare)) == '{');
    }

    /** Whether it stands where a statement could, so that it must not become a cast. */
    boolean standsAlone(Tree tree) {
      Tree parent = parent(tree);
      return !(tree instanceof BinaryTree)
          && (parent instanceof ExpressionStatementTree || parent instanceof LambdaExpressionTree);
    }

    /** The compiler reasons with constants, as in `while (true)`, so they must stay as they are. */
    boolean isConstant(Tree tree) {
      if (tree instanceof LiteralTree) return tree.getKind() != Tree.Kind.NULL_LITERAL;
      if (tree instanceof ParenthesizedTree) return isConstant(bare(tree));
      if (tree instanceof TypeCastTree) return isConstant(((TypeCastTree) tree).getExpression());
      if (tree instanceof UnaryTree) return isConstant(((UnaryTree) tree).getExpression());
      if (tree instanceof BinaryTree) {
        BinaryTree both = (BinaryTree) tree;
        return isConstant(both.getRightOperand()) && isConstant(both.getLeftOperand());
      }
      if (tree instanceof ConditionalExpressionTree) {
        ConditionalExpressionTree choice = (ConditionalExpressionTree) tree;
        return isConstant(choice.getCondition())
            && isConstant(choice.getTrueExpression())
            && isConstant(choice.getFalseExpression());
      }
      return constantValue(tree) != null;
    }

    Object constantValue(Tree variable) {
      Element element = element(variable);
      boolean isVariable = element instanceof VariableElement;
      return isVariable ? ((VariableElement) element).getConstantValue() : null;
    }

    /** Whether a hook may go before a condition. It would hide the `p` of `x instanceof P p`. */
    boolean takesHook(ExpressionTree condition) {
      return condition != null
          && !isConstant(condition)
          && !text.substring(start(condition), end(condition)).contains("instanceof");
    }

    static Tree bare(Tree tree) {
      boolean wrapped = tree instanceof ParenthesizedTree;
      return wrapped ? bare(((ParenthesizedTree) tree).getExpression()) : tree;
    }

    /** The `x` of `x.f()`, or null. */
    static ExpressionTree receiver(MethodInvocationTree call) {
      Tree method = call.getMethodSelect();
      if (!(method instanceof MemberSelectTree)) return null;
      return ((MemberSelectTree) method).getExpression();
    }

    String methodName(MethodInvocationTree call) {
      Element method = element(call.getMethodSelect());
      return method == null ? "" : method.getSimpleName().toString();
    }
  }

  /** Changes to one file's text. Those at one position keep the order in which they were made. */
  static final class Edits {
    private final Code code;
    private final List<Site> sites;
    private final Map<Integer, String> insertions = new HashMap<>();
    private final BitSet removed = new BitSet();

    Edits(Code code, List<Site> sites) {
      this.code = code;
      this.sites = sites;
    }

    Site site(Fact fact, String name, int line) {
      sites.add(new Site(sites.size(), fact, name, line));
      return sites.get(sites.size() - 1);
    }

    Site site(Fact fact, Tree tree) {
      return site(fact, "", code.line(tree));
    }

    void insert(int position, String text) {
      insertions.merge(position, text, String::concat);
    }

    void before(Tree tree, String text) {
      insert(code.start(tree), text);
    }

    void after(Tree tree, String text) {
      insert(code.end(tree), text);
    }

    void replace(int from, int to, String text) {
      insert(from, text);
      removed.set(from, to);
    }

    String result() {
      StringBuilder result = new StringBuilder();
      for (int at = 0; at < code.text.length(); at++) {
        char letter = code.text.charAt(at);
        result.append(insertions.getOrDefault(at, ""));
        if (letter == '\n' || !removed.get(at)) result.append(letter);
      }
      return result.append(insertions.getOrDefault(code.text.length(), "")).toString();
    }
  }

  /** One index into something: `x[i]`, `x.get(i)`, `x.charAt(i)` or `x.set(i, value)`. */
  static final class Step {
    final ExpressionTree target;
    final ExpressionTree index;
    /** What `set` stores, or null. */
    final ExpressionTree stored;
    private final String method;

    Step(ExpressionTree target, ExpressionTree index, ExpressionTree stored, String method) {
      this.target = target;
      this.index = index;
      this.stored = stored;
      this.method = method;
    }

    /** The step that a tree is, or null. */
    static Step of(Tree tree, Code code) {
      if (tree instanceof ArrayAccessTree) {
        ArrayAccessTree access = (ArrayAccessTree) tree;
        return new Step(access.getExpression(), access.getIndex(), null, null);
      }
      if (!(tree instanceof MethodInvocationTree)) return null;
      MethodInvocationTree call = (MethodInvocationTree) tree;
      ExpressionTree target = Code.receiver(call);
      List<? extends ExpressionTree> arguments = call.getArguments();
      String name = code.methodName(call);
      boolean stores = name.equals("set") || name.equals("setCharAt");
      if (!stores && !name.equals("get") && !name.equals("charAt")) return null;
      String owner = name.endsWith("At") ? "java.lang.CharSequence" : "java.util.List";
      if (target == null || target.toString().endsWith("super") || !code.isA(target, owner)) {
        return null;
      }
      ExecutableElement method = (ExecutableElement) code.element(call.getMethodSelect());
      if (arguments.size() != (stores ? 2 : 1)) return null;
      if (method.getParameters().get(0).asType().getKind() != TypeKind.INT) return null;
      return new Step(target, arguments.get(0), stores ? arguments.get(1) : null, name);
    }

    /** The first step of `x[a][b]`, or null if the tree is not two steps. */
    static Step rowOf(Tree tree, Code code) {
      Step col = of(tree, code);
      Step row = col == null ? null : of(col.target, code);
      return row == null || row.stored != null ? null : row;
    }

    /** This step with another index, up to the value that it stores. */
    String with(String index) {
      if (method == null) return "[" + index + "]";
      return "." + method + "(" + index + (stored == null ? ")" : ", ");
    }
  }

  /** Puts hooks into expressions: cells, assignments, comparisons and changes to collections. */
  static class ExpressionRewriter extends TreeScanner<Void, Void> {
    private static final Pattern CHANGES =
        Pattern.compile("(add|offer|push|put|insert|merge|compute|remove|poll|pop|take|retain).*"
            + "|clear|set|setElementAt");
    private static final Set<Tree.Kind> COUNTING = Set.of(
        Tree.Kind.PREFIX_INCREMENT, Tree.Kind.POSTFIX_INCREMENT,
        Tree.Kind.PREFIX_DECREMENT, Tree.Kind.POSTFIX_DECREMENT);

    final Code code;
    final Edits edits;

    ExpressionRewriter(Code code, Edits edits) {
      this.code = code;
      this.edits = edits;
    }

    void scan(Tree tree) {
      scan(tree, null);
    }

    /** `x` becomes `see(site, x)`. A primitive is cast back, so that it keeps its type. */
    void show(Site site, Tree tree, TypeKind kind, String instead, Runnable inside) {
      if (kind == TypeKind.VOID) {
        showAfterwards(site, tree, inside);
        return;
      }
      boolean casts = kind.isPrimitive() && !code.standsAlone(tree);
      String cast = "(" + kind.name().toLowerCase(Locale.ROOT) + ")";
      edits.before(tree, casts ? "(" + cast + site.open("see") + cast + "(" : site.open("see"));
      inside.run();
      String more = instead == null ? "" : ", " + instead;
      edits.after(tree, casts ? ")" + more + "))" : more + ")");
    }

    void show(Site site, Tree tree, Runnable inside) {
      show(site, tree, code.kind(tree), null, inside);
    }

    /** A call that gives no value is a statement, a part of a `for`, or the body of a lambda. */
    private void showAfterwards(Site site, Tree call, Runnable inside) {
      Tree parent = code.parent(call);
      boolean inLambda = parent instanceof LambdaExpressionTree;
      if (inLambda) edits.before(call, "{");
      inside.run();
      if (inLambda) edits.after(call, ";" + site.see("null") + ";}");
      else edits.after(call, (isInLoopHead(parent) ? "," : ";") + site.see("null"));
    }

    boolean isInLoopHead(Tree statement) {
      Tree parent = code.parent(statement);
      return parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != statement;
    }

    private void hold(Site owner, Fact fact, ExpressionTree tree) {
      Site part = edits.site(fact, code.name(tree), code.line(tree));
      owner.parts.add(part);
      show(part, tree, () -> scan(tree));
    }

    /** `x` becomes `(at(site) || true) && (x)`, of which the compiler knows all it knew of `x`. */
    void hookCondition(Site site, ExpressionTree condition) {
      edits.before(condition, "((" + site.at() + " || true) && (");
      scan(condition);
      edits.after(condition, "))");
    }

    /** `x[a][b]` becomes `cell(site, x, a, b)[row()][col()]`, which fails just as it would have. */
    private void cell(Site site, Tree tree) {
      Step col = Step.of(tree, code);
      Step row = Step.rowOf(tree, code);
      edits.before(tree, site.open("cell"));
      scan(row.target);
      edits.replace(code.end(row.target), code.start(row.index), ", ");
      scan(row.index);
      edits.replace(code.end(row.index), code.start(col.index), ", ");
      scan(col.index);
      edits.replace(
          code.end(col.index),
          col.stored == null ? code.end(tree) : code.start(col.stored),
          ")" + row.with(Site.HOOK + "row()") + col.with(Site.HOOK + "col()"));
      scan(col.stored);
    }

    private Site cellSite(Fact fact, Tree tree) {
      return edits.site(fact, code.name(Step.rowOf(tree, code).target), code.line(tree));
    }

    private void write(Site aim, Tree whole, Runnable inside) {
      Site wrote = edits.site(Fact.WROTE, whole);
      wrote.parts.add(aim);
      show(wrote, whole, inside);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree access, Void none) {
      if (Step.rowOf(access, code) != null) {
        cell(cellSite(Fact.READ, access), access);
      } else if (isArgumentsOfMain(access.getExpression())) {
        Site site = edits.site(Fact.ARGUMENT, access);
        show(site, access.getIndex(), TypeKind.INT, null, () -> scan(access.getIndex()));
      } else {
        super.visitArrayAccess(access, none);
      }
      return null;
    }

    private boolean isArgumentsOfMain(Tree array) {
      Element variable = array instanceof IdentifierTree ? code.element(array) : null;
      return variable != null
          && variable.getKind() == ElementKind.PARAMETER
          && variable.getEnclosingElement().getSimpleName().contentEquals("main");
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void none) {
      assign(tree, Code.bare(tree.getVariable()), tree.getExpression());
      return null;
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void none) {
      assign(tree, Code.bare(tree.getVariable()), tree.getExpression());
      return null;
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void none) {
      if (!COUNTING.contains(tree.getKind())) return super.visitUnary(tree, none);
      assign(tree, Code.bare(tree.getExpression()), null);
      return null;
    }

    private void assign(Tree whole, Tree target, ExpressionTree value) {
      // `x[a][b].visited = true` changes a cell too.
      Tree cell =
          target instanceof MemberSelectTree ? ((MemberSelectTree) target).getExpression() : target;
      if (Step.rowOf(cell, code) != null && Step.of(cell, code).stored == null) {
        boolean reads = !(whole instanceof AssignmentTree);
        Site aim = cellSite(reads ? Fact.WILL_UPDATE : Fact.WILL_WRITE, cell);
        write(aim, whole, () -> {
          cell(aim, cell);
          scan(value);
        });
        return;
      }
      Runnable inside = () -> {
        if (target instanceof ArrayAccessTree) {
          assignInRow(whole, (ArrayAccessTree) target, value);
        } else {
          scan(target);
          scan(value);
        }
      };
      Tree root = rootOf(target);
      if (root == null) {
        inside.run();
        return;
      }
      String variable = root.toString().replaceFirst("\\bsuper$", "this");
      Site set = edits.site(Fact.SET, code.element(root).getSimpleName().toString(), 0);
      boolean isTheValue = root == target && value != null;
      show(set, whole, code.kind(whole), isTheValue ? null : variable, inside);
    }

    /** `row[c] = value` changes a grid, if `row` turns out to be a row of one. */
    private void assignInRow(Tree whole, ArrayAccessTree target, ExpressionTree value) {
      String name = code.name(target.getExpression());
      Site aim = edits.site(Fact.WILL_WRITE_IN_ROW, name, code.line(target));
      write(aim, whole, () -> {
        edits.before(target, aim.open("cell"));
        scan(target.getExpression());
        edits.replace(code.end(target.getExpression()), code.start(target.getIndex()), ", 0, ");
        scan(target.getIndex());
        edits.after(target.getIndex(), ")[" + Site.HOOK + "col()");
        scan(value);
      });
    }

    /** The variable that holds what is assigned: the `cur` of `cur.x`. Null if there is none. */
    private Tree rootOf(Tree target) {
      if (target instanceof ArrayAccessTree) {
        Tree array = ((ArrayAccessTree) target).getExpression();
        return Step.rowOf(target, code) == null ? rootOf(array) : null;
      }
      if (target instanceof MemberSelectTree) {
        Tree owner = ((MemberSelectTree) target).getExpression();
        boolean named = owner instanceof IdentifierTree || owner instanceof MemberSelectTree;
        return named && code.element(owner) instanceof TypeElement ? target : rootOf(owner);
      }
      return target instanceof IdentifierTree ? target : null;
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void none) {
      ExpressionTree left = tree.getLeftOperand();
      ExpressionTree right = tree.getRightOperand();
      Tree.Kind kind = tree.getKind();
      boolean compares = kind == Tree.Kind.EQUAL_TO || kind == Tree.Kind.NOT_EQUAL_TO;
      boolean joins = kind == Tree.Kind.CONDITIONAL_AND || kind == Tree.Kind.CONDITIONAL_OR;
      if (compares && !code.isConstant(tree)) {
        compare(kind == Tree.Kind.EQUAL_TO ? Fact.EQUAL : Fact.UNEQUAL, tree, left, right);
      } else if (joins && code.lineAt(code.end(left)) < code.line(right) && code.takesHook(right)) {
        scan(left);
        hookCondition(edits.site(Fact.LINE, right), right);
      } else {
        super.visitBinary(tree, none);
      }
      return null;
    }

    private void compare(Fact fact, Tree whole, ExpressionTree left, ExpressionTree right) {
      if (!code.isPlainValue(left) || !code.isPlainValue(right)) {
        scan(left);
        scan(right);
        return;
      }
      Site site = edits.site(fact, whole);
      show(site, whole, () -> {
        hold(site, Fact.HOLD, left);
        hold(site, Fact.HOLD, right);
      });
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
      Element element = code.element(call.getMethodSelect());
      ExpressionTree receiver = Code.receiver(call);
      if (element == null || receiver == null || receiver.toString().endsWith("super")) {
        return super.visitMethodInvocation(call, none);
      }
      List<? extends ExpressionTree> arguments = call.getArguments();
      String name = code.methodName(call);
      String fullName = element.getEnclosingElement().getSimpleName() + "." + name;
      boolean isStatic = element.getModifiers().contains(Modifier.STATIC);
      boolean isTest = name.equals("equals") && code.kind(call) == TypeKind.BOOLEAN;
      if (Step.rowOf(call, code) != null && Step.of(call, code).stored == null) {
        cell(cellSite(Fact.READ, call), call);
      } else if (Step.rowOf(call, code) != null) {
        Site aim = cellSite(Fact.WILL_WRITE, call);
        write(aim, call, () -> cell(aim, call));
      } else if (isTest && !isStatic && arguments.size() == 1) {
        compare(Fact.EQUAL, call, receiver, arguments.get(0));
      } else if (fullName.matches("(Objects|Arrays)\\.equals") && arguments.size() == 2) {
        compare(Fact.EQUAL, call, arguments.get(0), arguments.get(1));
      } else if (fullName.matches("(System|Runtime)\\.(exit|halt)") && isFromJdk(element)) {
        show(edits.site(Fact.EXIT, call), arguments.get(0), () -> scan(arguments.get(0)));
      } else if (name.equals("sleep") && isFromJdk(element) && isNumber(arguments.get(0))) {
        edits.before(arguments.get(0), Site.HOOK + "nap(");
        scan(arguments.get(0));
        edits.after(arguments.get(0), ")");
      } else if (!isStatic && CHANGES.matcher(name).matches() && isCollection(receiver)) {
        change(call, (ExecutableElement) element);
      } else {
        super.visitMethodInvocation(call, none);
      }
      return null;
    }

    private boolean isFromJdk(Element method) {
      return code.elements.getPackageOf(method).toString().startsWith("java.");
    }

    private boolean isNumber(Tree tree) {
      return code.kind(tree).isPrimitive() || code.isA(tree, "java.lang.Number");
    }

    private boolean isCollection(Tree tree) {
      return code.isA(tree, "java.util.Collection") || code.isA(tree, "java.util.Map");
    }

    /** Shows the collection before the call, the item or key if there is one, and the result. */
    private void change(MethodInvocationTree call, ExecutableElement method) {
      List<? extends ExpressionTree> arguments = call.getArguments();
      ExpressionTree collection = Code.receiver(call);
      boolean hasIndex = !method.getParameters().isEmpty()
          && method.getParameters().get(0).asType().getKind().isPrimitive();
      int itemAt = hasIndex ? 1 : 0;
      Site site = edits.site(Fact.CHANGED, code.methodName(call), code.line(call));
      if (collection instanceof IdentifierTree) site.owner = code.name(collection);
      show(site, call, () -> {
        hold(site, Fact.WILL_CHANGE, collection);
        for (int at = 0; at < arguments.size(); at++) {
          ExpressionTree argument = arguments.get(at);
          if (at == itemAt && code.isPlainValue(argument)) hold(site, Fact.HOLD, argument);
          else scan(argument);
        }
      });
    }

    @Override
    public Void visitAnnotation(AnnotationTree annotation, Void none) {
      return null;
    }
  }

  /** Puts hooks into classes, methods and statements: lines, calls and declarations. */
  static final class StatementRewriter extends ExpressionRewriter {
    private final Program program;
    /** The variables of a declaration such as `int r = 1, c = 1;`, until its semicolon. */
    private final Map<Tree, List<VariableTree>> declaring = new IdentityHashMap<>();

    StatementRewriter(Code code, Edits edits, Program program) {
      super(code, edits);
      this.program = program;
    }

    @Override
    public Void scan(Tree tree, Void none) {
      boolean groups =
          tree instanceof ClassTree || tree instanceof BlockTree || tree instanceof CaseTree;
      if (groups || !(tree instanceof StatementTree)) return super.scan(tree, none);
      if (!code.isWritten(tree) || tree instanceof EmptyStatementTree) return null;
      Tree parent = code.parent(tree);
      boolean inList = parent instanceof BlockTree
          || parent instanceof CaseTree && ((CaseTree) parent).getStatements() != null;
      if (tree instanceof VariableTree) {
        if (inList || parent instanceof ClassTree) declare((VariableTree) tree, parent);
        else scan(((VariableTree) tree).getInitializer());
      } else if (isInLoopHead(tree) || isLoopWithLabel(tree)) {
        super.scan(tree, none);
      } else {
        if (!inList) edits.before(tree, "{");
        if (needsLine(tree)) edits.before(tree, edits.site(Fact.LINE, tree).at() + ";");
        super.scan(tree, none);
        if (!inList) edits.after(tree, "}");
      }
      return null;
    }

    /** Nothing may come between a loop and its label. */
    private boolean isLoopWithLabel(Tree tree) {
      return code.parent(tree) instanceof LabeledStatementTree
          && !(tree instanceof ExpressionStatementTree);
    }

    private static boolean needsLine(Tree statement) {
      return !(statement instanceof DoWhileLoopTree
          || statement instanceof TryTree && ((TryTree) statement).getResources().isEmpty());
    }

    private String set(VariableTree variable) {
      String name = variable.getName().toString();
      // A variable called `_` has no name, and cannot be read.
      return name.isEmpty() ? "" : edits.site(Fact.SET, name, 0).see(name) + ";";
    }

    private void declare(VariableTree variable, Tree parent) {
      if (code.element(variable).getKind() == ElementKind.ENUM_CONSTANT) {
        scan(variable.getInitializer());
        return;
      }
      boolean isField = parent instanceof ClassTree;
      if (!isField && !declaring.containsKey(parent)) {
        edits.before(variable, edits.site(Fact.LINE, variable).at() + ";");
      }
      List<VariableTree> valued = declaring.computeIfAbsent(parent, key -> new ArrayList<>());
      if (variable.getInitializer() != null) valued.add(variable);
      scan(variable.getInitializer());
      if (code.text.charAt(code.end(variable) - 1) != ';') return;
      for (VariableTree each : declaring.remove(parent)) {
        edits.after(variable, isField ? setField(each) : set(each));
      }
    }

    /** The hook for a field is another field, since that may stand wherever the first may. */
    private String setField(VariableTree field) {
      String name = field.getName().toString();
      Element element = code.element(field);
      boolean isStatic = element.getModifiers().contains(Modifier.STATIC);
      if (isStatic && code.constantValue(field) != null) {
        program.constants.add(Map.entry(name, code.constantValue(field)));
        return "";
      }
      Site site = edits.site(isStatic ? Fact.SET : Fact.FIELD, name, code.line(field));
      site.owner = element.getEnclosingElement().getSimpleName().toString();
      return (isStatic ? " static" : "") + " java.lang.Object $" + site.number + " ="
          + site.see("null, " + name) + ";";
    }

    @Override
    public Void visitMethod(MethodTree method, Void none) {
      BlockTree body = method.getBody();
      if (!code.isWritten(body)) return null;
      ExecutableElement element = (ExecutableElement) code.element(method);
      noteMain(element);
      // Nothing may come before a constructor's this(...) or super(...).
      List<? extends StatementTree> statements = body.getStatements();
      int begins = code.start(body) + 1;
      for (StatementTree statement : statements) {
        if (code.isWritten(statement) && isConstructorCall(statement)) begins = code.end(statement);
      }
      TypeKind kind = element.getReturnType().getKind();
      String zero = kind == TypeKind.BOOLEAN ? "false" : kind.isPrimitive() ? "0" : "null";
      String type = kind == TypeKind.VOID ? "java.lang.Object" : method.getReturnType().toString();
      edits.insert(begins, call(method, element) + type + " $result = " + zero + "; try {");
      for (StatementTree statement : statements) {
        if (code.start(statement) >= begins) scan(statement);
      }
      edits.insert(code.end(body) - 1, "} catch (java.lang.Throwable $thrown) {"
          + edits.site(Fact.THROW, body).at() + "; throw $thrown; } finally {"
          + edits.site(Fact.RETURN, body).see("$result") + "; }");
      return null;
    }

    private boolean isConstructorCall(StatementTree statement) {
      if (!(statement instanceof ExpressionStatementTree)) return false;
      Tree call = ((ExpressionStatementTree) statement).getExpression();
      return call instanceof MethodInvocationTree
          && code.methodName((MethodInvocationTree) call).equals("<init>");
    }

    private String call(MethodTree method, ExecutableElement element) {
      boolean constructs = element.getKind() == ElementKind.CONSTRUCTOR;
      Element namesake = constructs ? element.getEnclosingElement() : element;
      String name = namesake.getSimpleName().toString();
      // The method's own line is the one with its name, below any @Override.
      int modifiersEnd = Math.max(code.start(method), code.end(method.getModifiers()));
      int named = Math.min(code.text.indexOf(name, modifiersEnd), code.start(method.getBody()));
      Site site = edits.site(Fact.CALL, name, code.lineAt(Math.max(named, modifiersEnd)));
      if (!constructs && !element.getModifiers().contains(Modifier.STATIC)) {
        site.parameters.add("this");
      }
      for (VariableTree parameter : method.getParameters()) {
        site.parameters.add(parameter.getName().toString());
      }
      String values = String.join(", ", site.parameters);
      return site.open("at") + "new java.lang.Object[] {" + values + "});";
    }

    private void noteMain(ExecutableElement method) {
      if (!code.isMainFile() || !method.getSimpleName().contentEquals("main")) return;
      // From Java 25, `main` need not be static, nor take arguments.
      boolean isModern = Runtime.version().feature() >= 25;
      boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
      List<? extends VariableElement> parameters = method.getParameters();
      boolean takesArguments = parameters.size() == 1
          && parameters.get(0).asType().toString().matches("java.lang.String(\\[]|\\.{3})");
      boolean isClassic = isStatic && takesArguments;
      if (!isClassic && !(isModern && (takesArguments || parameters.isEmpty()))) return;
      TypeElement owner = (TypeElement) method.getEnclosingElement();
      boolean isLikeliest = owner.getSimpleName().contentEquals(program.name())
          || owner.getModifiers().contains(Modifier.PUBLIC) && !owner.getNestingKind().isNested();
      if (isLikeliest || program.mainClass == null) {
        program.mainClass = code.elements.getBinaryName(owner).toString();
      }
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void none) {
      Tree owner = statement;
      while (!(owner instanceof MethodTree || owner instanceof LambdaExpressionTree)) {
        owner = code.parent(owner);
      }
      if (owner instanceof MethodTree && statement.getExpression() != null) {
        edits.before(statement.getExpression(), " $result = ");
      }
      return super.visitReturn(statement, none);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void none) {
      if (lambda.getBody() instanceof BlockTree) {
        for (VariableTree parameter : lambda.getParameters()) {
          edits.insert(code.start(lambda.getBody()) + 1, set(parameter));
        }
      }
      return scan(lambda.getBody(), none);
    }

    @Override
    public Void visitThrow(ThrowTree statement, Void none) {
      ExpressionTree thrown = statement.getExpression();
      if (!(thrown instanceof NewClassTree)) return super.visitThrow(statement, none);
      show(edits.site(Fact.RAISE, statement), thrown, () -> scan(thrown));
      return null;
    }

    @Override
    public Void visitCatch(CatchTree clause, Void none) {
      String name = clause.getParameter().getName().toString();
      String hook = edits.site(Fact.CATCH, clause).see(name.isEmpty() ? "null" : name) + ";";
      edits.insert(code.start(clause.getBlock()) + 1, hook);
      return scan(clause.getBlock(), none);
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void none) {
      turn(edits.site(Fact.TURN, loop), loop.getCondition(), loop.getStatement());
      return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void none) {
      ExpressionTree condition = loop.getCondition();
      if (!code.takesHook(condition)) {
        body(edits.site(Fact.TURN, loop).at() + ";", loop.getStatement());
        return scan(condition, none);
      }
      scan(loop.getStatement());
      hookCondition(edits.site(Fact.TURN, condition), (ExpressionTree) Code.bare(condition));
      return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void none) {
      for (StatementTree first : loop.getInitializer()) {
        if (first instanceof VariableTree) declareInLoopHead((VariableTree) first);
        else scan(first);
      }
      Site turn = edits.site(Fact.TURN, loop);
      if (loop.getUpdate().isEmpty()) {
        turn(turn, loop.getCondition(), loop.getStatement());
        return null;
      }
      scan(loop.getCondition());
      edits.before(loop.getUpdate().get(0), turn.at() + ",");
      scan(loop.getUpdate(), none);
      return scan(loop.getStatement(), none);
    }

    private void declareInLoopHead(VariableTree variable) {
      ExpressionTree value = variable.getInitializer();
      if (value == null || code.constantValue(variable) != null) return;
      TypeKind kind = code.element(variable).asType().getKind();
      if (code.isPlainValue(value) && (kind.isPrimitive() || !code.kind(value).isPrimitive())) {
        Site set = edits.site(Fact.SET, variable.getName().toString(), 0);
        show(set, value, kind, null, () -> scan(value));
      } else {
        scan(value);
      }
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void none) {
      scan(loop.getExpression());
      body(edits.site(Fact.TURN, loop).at() + ";" + set(loop.getVariable()), loop.getStatement());
      return null;
    }

    /** Counts each turn of a loop: in its condition if that can be done, or else in its body. */
    private void turn(Site turn, ExpressionTree condition, StatementTree body) {
      if (code.takesHook(condition)) {
        hookCondition(turn, (ExpressionTree) Code.bare(condition));
        scan(body);
      } else {
        scan(condition);
        body(turn.at() + ";", body);
      }
    }

    private void body(String hooks, StatementTree body) {
      edits.before(body, "{" + hooks);
      scan(body);
      edits.after(body, "}");
    }
  }

  // ---------------------------------------------------------------------------------------------
  // 3. Running
  // ---------------------------------------------------------------------------------------------

  /** Loads the rewritten classes. Each run has its own, and so its own static fields. */
  static final class Loader extends URLClassLoader {
    private final Program program;

    Loader(Program program) throws IOException {
      super(new URL[0], ClassLoader.getPlatformClassLoader());
      this.program = program;
      for (Path entry : program.classPath) addURL(entry.toUri().toURL());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      ByteArrayOutputStream bytes = program.classes.get(name);
      if (bytes == null) return super.findClass(name);
      return defineClass(name, bytes.toByteArray(), 0, bytes.size());
    }
  }

  /** One run of the program, from its `main` until its recording has ended. */
  static final class Run {
    /** So large that the Tracer's limit on calls comes first, and never inside a hook. */
    private static final long STACK_BYTES = 64L << 20;
    private static final long MOST_HURRIED_MILLISECONDS = 20_000;

    private final Program program;
    private final Tracer tracer;
    private final boolean hurried;

    /** A hurried run has nobody watching, so it never sleeps and may not wait for ever. */
    Run(Program program, Tracer tracer, boolean hurried) {
      this.program = program;
      this.tracer = tracer;
      this.hurried = hurried;
    }

    void perform(List<String> arguments, InputStream input, PrintStream screen)
        throws IOException, InterruptedException {
      if (program.failure != null) {
        tracer.end(program.failure);
        return;
      }
      tracer.clues.arguments = arguments.size();
      System.setIn(tracer.clues.watching(input));
      System.setOut(new PrintStream(new Output(tracer, screen), true, Output.CHARSET));
      Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
        if (!(error instanceof Halt)) tracer.fail(error);
      });
      Set<Thread> ours = Thread.getAllStackTraces().keySet();
      try (Loader loader = new Loader(program)) {
        Thread main = new Thread(null, () -> start(loader, arguments), "main", STACK_BYTES);
        main.setContextClassLoader(loader);
        main.start();
        await(main, ours);
      }
    }

    /** Like Java itself, wait for each thread that is no daemon, such as that of a window. */
    private void await(Thread main, Set<Thread> ours) throws InterruptedException {
      long deadline = System.currentTimeMillis() + MOST_HURRIED_MILLISECONDS;
      Thread running = main;
      while (running != null && tracer.ending == null) {
        if (hurried && System.currentTimeMillis() > deadline) tracer.end(new Ending("stopped"));
        running.join(50);
        if (running.isAlive()) continue;
        running = null;
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
          if (!thread.isDaemon() && !ours.contains(thread)) running = thread;
        }
      }
      tracer.end(new Ending("finished"));
    }

    private void start(Loader loader, List<String> arguments) {
      try {
        Class<?> hooks = loader.loadClass("mazetrace$.Hooks");
        hooks.getField("tracer").set(null, tracer);
        hooks.getField("hurried").set(null, hurried);
        Method main = mainOf(loader.loadClass(program.mainClass));
        main.setAccessible(true);
        Object[] given = {arguments.toArray(new String[0])};
        main.invoke(ownerOf(main), Arrays.copyOf(given, main.getParameterCount()));
      } catch (InvocationTargetException failure) {
        tracer.fail(failure.getCause());
      } catch (ReflectiveOperationException | Error failure) {
        tracer.fail(failure);
      }
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
      try {
        return type.getDeclaredMethod("main", String[].class);
      } catch (NoSuchMethodException takesNoArguments) {
        return type.getDeclaredMethod("main");
      }
    }

    private static Object ownerOf(Method main) throws ReflectiveOperationException {
      if (isStatic(main.getModifiers())) return null;
      Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    }
  }

  /** The program's standard output, which goes both to the recording and to the screen. */
  static final class Output extends OutputStream {
    /** A `new PrintWriter(System.out)` writes in the default charset. */
    static final Charset CHARSET =
        Charset.defaultCharset().equals(US_ASCII) ? UTF_8 : Charset.defaultCharset();

    private final Tracer tracer;
    private final PrintStream screen;
    private final ByteBuffer waiting = ByteBuffer.allocate(8192);
    private final CharsetDecoder decoder = CHARSET.newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE);

    Output(Tracer tracer, PrintStream screen) {
      this.tracer = tracer;
      this.screen = screen;
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      for (int done = 0; done < length; ) {
        int count = Math.min(length - done, waiting.remaining());
        waiting.put(bytes, from + done, count).flip();
        done += count;
        CharBuffer letters = CharBuffer.allocate(waiting.remaining());
        decoder.decode(waiting, letters, false);
        waiting.compact();
        String text = letters.flip().toString();
        tracer.print(text.replace("\r\n", "\n"));
        screen.print(text);
        screen.flush();
      }
    }
  }

  /** How a run ended. docs/recordings.md lists the words for `how`. */
  static final class Ending {
    final String how;
    final String message;
    final int line;
    /** What Java would have shown: the compiler's errors, or a stack trace. */
    final String report;

    Ending(String how, String message, int line, String report) {
      this.how = how;
      this.message = message;
      this.line = line;
      this.report = report;
    }

    Ending(String how) {
      this(how, "", 0, "");
    }

    static Ending ofCompiling(Program program, List<Diagnostic<? extends JavaFileObject>> errors) {
      StringBuilder report = new StringBuilder();
      for (Diagnostic<?> error : errors) report.append(error).append('\n');
      Diagnostic<? extends JavaFileObject> first = errors.get(0);
      Source source = first.getSource() == null ? null : program.sourceOf(first.getSource());
      int line = (int) first.getLineNumber();
      if (source == null || line < 1) {
        return new Ending("syntax", first.getMessage(null), 0, report.toString());
      }
      boolean lacksLibrary = first.getCode().equals("compiler.err.doesnt.exist")
          && source.text.split("\n", -1)[line - 1].matches("\\s*import\\s+(?!\\s|java\\.).*");
      return new Ending(lacksLibrary ? "module" : "syntax", first.getMessage(null),
          program.offsets.get(source.toUri()) + line, report.toString());
    }

    /** Java is closing: because a library called exit, as a window does, or else by Ctrl-C. */
    static Ending ofShutdown() {
      for (StackTraceElement[] calls : Thread.getAllStackTraces().values()) {
        for (StackTraceElement call : calls) {
          if (call.getClassName().equals("java.lang.Runtime")) return new Ending("finished");
        }
      }
      return new Ending("stopped");
    }
  }

  /** What was seen on the way that helps to explain an error. */
  static final class Clues {
    private static final int MOST_CALLS_SHOWN = 12;
    private static final Pattern BLAMES_A_HOOK = Pattern.compile(" because .*mazetrace\\$.*");

    int arguments;
    boolean lacksArgument;
    Object raised;
    /** The name of what a hook has just seen to be null. */
    String nullName;
    private Throwable missingFile;
    private volatile boolean gotInput;
    private volatile boolean inputEnded;

    InputStream watching(InputStream input) {
      return new FilterInputStream(input) {
        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
          int count = super.read(bytes, from, length);
          gotInput |= count > 0;
          inputEnded |= count < 0;
          return count;
        }
      };
    }

    void caught(Object error) {
      if (isMissingFile(error)) missingFile = (Throwable) error;
    }

    private static boolean isMissingFile(Object error) {
      return error instanceof FileNotFoundException || error instanceof NoSuchFileException;
    }

    Ending explain(Throwable thrown, Program program, int lastLine) {
      Throwable error = thrown;
      if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
        error = error.getCause();
      }
      String message = messageOf(error);
      StringBuilder report = new StringBuilder(message).append('\n');
      int line = 0;
      int shown = 0;
      for (StackTraceElement call : error.getStackTrace()) {
        Integer offset = program.classOffsets.get(call.getClassName());
        if (offset == null || call.getLineNumber() < 1) continue;
        if (line == 0) line = offset + call.getLineNumber();
        if (shown++ < MOST_CALLS_SHOWN) report.append("\tat ").append(call).append('\n');
      }
      if (line == 0 || error instanceof StackOverflowError) line = lastLine;
      // A program may catch the lack of its file, carry on with no maze, and fail for that.
      if (missingFile != null && error instanceof NullPointerException) {
        return new Ending("input", messageOf(missingFile), line, report.toString());
      }
      return new Ending(how(error), message, line, report.toString());
    }

    private String how(Throwable error) {
      if (lacksInput(error) || error.getCause() != null && lacksInput(error.getCause())) {
        return "input";
      }
      if (error == raised || error.getClass().getClassLoader() instanceof Loader) return "raised";
      if (error instanceof StackOverflowError) return "stack";
      if (error instanceof IndexOutOfBoundsException) return lacksArgument ? "input" : "index";
      return "error";
    }

    private boolean lacksInput(Throwable error) {
      if (error.getClass() == NoSuchElementException.class) {
        return inputEnded && Arrays.toString(error.getStackTrace()).contains("java.util.Scanner.");
      }
      // A BufferedReader gives null for a line that is not there.
      boolean usedNull = error instanceof NullPointerException
          || error instanceof NumberFormatException && ("" + error.getMessage()).contains("null");
      return isMissingFile(error) || usedNull && inputEnded && !gotInput;
    }

    private String messageOf(Throwable error) {
      String name = error.getClass().getSimpleName();
      if (error.getMessage() == null) return name;
      String because = nullName == null ? "" : " because \"" + nullName + "\" is null";
      Matcher message = BLAMES_A_HOOK.matcher(error.getMessage().strip());
      return name + ": " + message.replaceFirst(Matcher.quoteReplacement(because));
    }
  }

  /**
   * Many runs in one JVM, for Mazetrace itself. A job is a line of Base64 fields: standard input,
   * the program, the recording, a Patch and the arguments. Its answer is a line, which is empty
   * unless it is a refusal.
   */
  static final class Jobs {
    private Jobs() {}

    static void serve() throws IOException, InterruptedException {
      BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      PrintStream answers = new PrintStream(System.out, true, UTF_8);
      PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
      Builder builder = new Builder();
      Map<String, Program> programs = new HashMap<>();
      for (String job = jobs.readLine(); job != null; job = jobs.readLine()) {
        List<String> fields = new ArrayList<>();
        for (String field : job.split(" ", -1)) fields.add(new String(decode(field), UTF_8));
        InputStream input = new ByteArrayInputStream(decode(job.split(" ", -1)[0]));
        try {
          String name = fields.get(1);
          if (!programs.containsKey(name)) programs.put(name, builder.build(name));
          Program program = programs.get(name);
          Patch patch = fields.get(3).isEmpty() ? null : new Patch(fields.get(3));
          int mostLines = patch == null ? Journal.MOST_LINES : patch.mostLines;
          Journal journal = new Journal(Path.of(fields.get(2)), mostLines);
          Tracer tracer = new Tracer(program, journal, patch);
          new Run(program, tracer, true).perform(fields.subList(4, fields.size()), input, nowhere);
          answers.println();
        } catch (Refusal refusal) {
          answers.println(refusal.getMessage());
        }
      }
    }

    private static byte[] decode(String field) {
      return Base64.getDecoder().decode(field);
    }
  }

  // ---------------------------------------------------------------------------------------------
  // 4. Tracing
  // ---------------------------------------------------------------------------------------------

  /** Unwinds the program once its recording ends. If it is caught, the next hook throws anew. */
  static final class Halt extends Error {
    private static final long serialVersionUID = 1;

    Halt() {
      super("The recording has ended.", null, false, false);
    }
  }

  /** The recording's file, and its budget. */
  static final class Journal {
    static final int MOST_LINES = 200_000;
    private static final int MOST_EVENTS = 1_500_000;
    private static final long MOST_BYTES = 48L << 20;
    /** Looking over whole grids and collections may cost this much, and a little more each line. */
    private static final long FIRST_EFFORT = 20_000_000;
    private static final long EFFORT_A_LINE = 200;
    private static final char[] HEX = "0123456789abcdef".toCharArray();

    private final OutputStream file;
    private final int mostLines;
    private int lines;
    private int events;
    private long bytes;
    private long effort;

    Journal(Path path, int mostLines) throws Refusal {
      this.mostLines = Math.min(mostLines, MOST_LINES);
      try {
        file = new BufferedOutputStream(new FileOutputStream(path.toFile()), 1 << 15);
      } catch (IOException unwritable) {
        throw new Refusal("Cannot write " + path.toAbsolutePath() + ". Try another folder.");
      }
      put("{\"mazetrace-recording\": 1, \"language\": \"java\"}");
    }

    /** Each part is a number, a boolean, or text that is JSON already. */
    void write(String event, Object... parts) {
      // The budget is checked between hooks. This keeps the last one from going far past it.
      boolean isFull = events > MOST_EVENTS * 1.05 || bytes > MOST_BYTES * 1.1;
      if (isFull && !event.equals("end")) return;
      StringBuilder json = new StringBuilder("[\"").append(event).append('"');
      for (Object part : parts) json.append(',').append(part);
      put(json.append(']').toString());
      if (event.equals("line")) lines++;
    }

    private void put(String json) {
      byte[] line = json.concat("\n").getBytes(UTF_8);
      events++;
      bytes += line.length;
      try {
        file.write(line);
      } catch (IOException unwritable) {
        throw new UncheckedIOException(unwritable);
      }
    }

    boolean isOverBudget() {
      return lines >= mostLines || events >= MOST_EVENTS || bytes >= MOST_BYTES;
    }

    void spend(long work) {
      effort += work;
    }

    /** Whether there is time for a thorough look. This keeps the work linear in the lines. */
    boolean hasTime() {
      return effort < FIRST_EFFORT + EFFORT_A_LINE * lines;
    }

    void close() {
      try {
        file.close();
      } catch (IOException unwritable) {
        throw new UncheckedIOException(unwritable);
      }
    }

    static String quote(String text) {
      StringBuilder json = new StringBuilder("\"");
      for (char letter : text.toCharArray()) {
        if (letter == '"' || letter == '\\') json.append('\\').append(letter);
        else if (letter == '\n') json.append("\\n");
        else if (letter < ' ') json.append("\\u00").append(letter / 16).append(HEX[letter % 16]);
        else json.append(letter);
      }
      return json.append('"').toString();
    }

    static String quote(List<String> texts) {
      StringJoiner json = new StringJoiner(",", "[", "]");
      for (String text : texts) json.add(quote(text));
      return json.toString();
    }
  }

  /** One call that has not returned. */
  static final class Frame {
    final Map<Site, Object> held = new IdentityHashMap<>(4);
    int line;
    /** Whether `line` has only just begun, so that a loop on it need not count its first turn. */
    boolean fresh;
    boolean thrown;
  }

  /** Hears every hook, and turns what it hears into events. */
  static final class Tracer implements BiConsumer<Integer, Object[]> {
    /** About as deep as Java's own stack goes. */
    private static final int MOST_CALLS = 10_000;

    final Clues clues = new Clues();
    volatile Ending ending;
    private final Program program;
    private final Journal journal;
    private final Grids grids;
    private final Boxes boxes;
    private final ThreadLocal<Deque<Frame>> stacks =
        ThreadLocal.withInitial(() -> new ArrayDeque<>(List.of(new Frame())));
    private int lastLine;
    /** Whether the recorder is at work. Any of the program's code that runs then is left out. */
    private boolean busy;

    Tracer(Program program, Journal journal, Patch patch) {
      this.program = program;
      this.journal = journal;
      grids = new Grids(journal, patch);
      boxes = new Boxes(journal);
      for (Source source : program.sources) {
        journal.write("file", Journal.quote(source.getName()), Journal.quote(source.text));
      }
      for (Map.Entry<String, Object> constant : program.constants) {
        set(constant.getKey(), constant.getValue());
      }
    }

    @Override
    public synchronized void accept(Integer site, Object[] values) {
      if (busy) return;
      haltIfOver();
      busy = true;
      try {
        hear(program.sites.get(site), values, stacks.get());
      } catch (ConcurrentModificationException changing) {
        // A grid or a box that cannot be looked at must not make the program fail.
      } finally {
        busy = false;
      }
    }

    private void hear(Site site, Object[] values, Deque<Frame> stack) {
      Frame frame = stack.peek();
      Object value = values.length > 0 ? values[0] : null;
      switch (site.fact) {
        case LINE:
        case TURN:
          line(site, frame);
          break;
        case CALL:
          call(site, values, stack);
          break;
        case THROW:
          frame.thrown = true;
          break;
        case RETURN:
          if (stack.pop().thrown) journal.write("throw");
          else journal.write("return", value == null ? "null" : Value.of(value).json());
          break;
        case SET:
          set(site.name, value);
          break;
        case FIELD:
          // In a call of its own, or it would pass for a variable of whoever made the object.
          journal.write("call", Journal.quote(site.owner), site.line, "{}");
          set(site.name, value);
          journal.write("return", "null");
          break;
        case HOLD:
        case WILL_CHANGE:
          frame.held.put(site, value);
          if (value == null) clues.nullName = site.name;
          if (site.fact == Fact.WILL_CHANGE) boxes.willChange(site, value);
          break;
        case CHANGED:
          changed(site, frame, value);
          break;
        case READ:
        case WILL_WRITE:
        case WILL_UPDATE:
        case WILL_WRITE_IN_ROW:
          use(site, frame, value, (Integer) values[1], (Integer) values[2]);
          break;
        case WROTE:
          grids.wrote(site.parts.get(0), (Cell) frame.held.get(site.parts.get(0)));
          break;
        case EQUAL:
        case UNEQUAL:
          equal(site, frame, value.equals(site.fact == Fact.EQUAL));
          break;
        case RAISE:
          clues.raised = value;
          break;
        case CATCH:
          clues.caught(value);
          clues.lacksArgument = false;
          break;
        case ARGUMENT:
          clues.lacksArgument = (Integer) value >= clues.arguments;
          break;
        case EXIT:
          end(new Ending("finished"));
          throw new Halt();
        default:
          throw new AssertionError(site.fact);
      }
    }

    private void line(Site site, Frame frame) {
      boolean isNew = site.line != frame.line;
      if (isNew || site.fact == Fact.TURN && !frame.fresh) journal.write("line", site.line);
      frame.fresh = isNew && site.fact == Fact.LINE;
      frame.line = site.line;
      lastLine = site.line;
      clues.nullName = null;
    }

    private void call(Site site, Object[] values, Deque<Frame> stack) {
      if (stack.size() > MOST_CALLS) {
        lastLine = stack.peek().line;
        throw new StackOverflowError();
      }
      StringJoiner arguments = new StringJoiner(",", "{", "}");
      for (int at = 0; at < values.length; at++) {
        arguments.add(Journal.quote(site.parameters.get(at)) + ":" + Value.of(values[at]).json());
      }
      journal.write("call", Journal.quote(site.name), site.line, arguments);
      stack.push(new Frame());
    }

    private void set(String name, Object value) {
      journal.write("set", Journal.quote(name), Value.of(value).json());
    }

    private void changed(Site site, Frame frame, Object result) {
      Object collection = frame.held.get(site.parts.get(0));
      Object item = site.parts.size() > 1 ? frame.held.get(site.parts.get(1)) : null;
      boxes.changed(site, collection, item, result);
      if (site.owner != null) set(site.owner, collection);
    }

    private void use(Site site, Frame frame, Object rows, int row, int col) {
      frame.held.put(site, grids.use(site, rows, row, col));
      if (rows == null) {
        clues.nullName = site.name;
      } else if (Sequences.has(rows, row) && Sequences.get(rows, row) == null) {
        clues.nullName = site.name + "[" + row + "]";
      }
    }

    private void equal(Site site, Frame frame, boolean same) {
      Object left = frame.held.get(site.parts.get(0));
      Object right = frame.held.get(site.parts.get(1));
      if (left instanceof Character && Value.isWhole(right)) left = (int) (Character) left;
      if (right instanceof Character && Value.isWhole(left)) right = (int) (Character) right;
      String first = Value.operand(left);
      String second = Value.operand(right);
      if (first != null && second != null) journal.write("equal", site.number, first, second, same);
    }

    synchronized void print(String text) {
      haltIfOver();
      if (!text.isEmpty()) journal.write("print", Journal.quote(text));
    }

    private void haltIfOver() {
      if (journal.isOverBudget()) {
        end(new Ending("budget", "The program ran for so long that it was cut off.", lastLine, ""));
      }
      if (ending != null) throw new Halt();
    }

    synchronized void fail(Throwable error) {
      if (ending != null) return;
      busy = true;
      end(clues.explain(error, program, lastLine));
    }

    /** Only the first ending counts. */
    synchronized void end(Ending how) {
      if (ending != null) return;
      busy = true;
      try {
        grids.compareAll();
      } finally {
        journal.write("end", Journal.quote(how.how), Journal.quote(how.message), how.line);
        journal.close();
        ending = how;
        busy = false;
      }
    }
  }

  /** Arrays, strings and Java's own lists, all seen as a row of things. */
  static final class Sequences {
    private Sequences() {}

    /** Only Java's own classes may be asked. To ask the program's would run its code. */
    static boolean isJavas(Object thing) {
      return thing != null && thing.getClass().getClassLoader() == null;
    }

    static boolean isSequence(Object thing) {
      boolean hasIndexes = thing instanceof List || thing instanceof CharSequence;
      return thing != null && thing.getClass().isArray() || hasIndexes && isJavas(thing);
    }

    static int length(Object row) {
      if (!isSequence(row)) return 0;
      if (row instanceof List) return ((List<?>) row).size();
      return row instanceof CharSequence ? ((CharSequence) row).length() : Array.getLength(row);
    }

    static Object get(Object row, int index) {
      if (row instanceof List) return ((List<?>) row).get(index);
      if (row instanceof CharSequence) return ((CharSequence) row).charAt(index);
      return Array.get(row, index);
    }

    static boolean has(Object row, int index) {
      return index >= 0 && index < length(row);
    }

    static List<Object> first(int most, Object row) {
      List<Object> items = new ArrayList<>();
      if (row instanceof Collection && isJavas(row)) {
        Iterator<?> each = ((Collection<?>) row).iterator();
        while (items.size() < most && each.hasNext()) items.add(each.next());
      } else {
        for (int at = 0; at < Math.min(most, length(row)); at++) items.add(get(row, at));
      }
      return items;
    }

    static List<Object> all(Object row) {
      return first(Integer.MAX_VALUE, row);
    }
  }

  /** How something looks, and the numbers in it. It never calls the program's own methods. */
  static final class Value {
    private static final int MOST_NUMBERS = 8;
    private static final int MOST_DEPTH = 3;
    private static final int MOST_LETTERS = 80;
    /** A list of lists that are longer than this is a grid, not a path. */
    private static final int LONGEST_PAIR = 4;
    private static final Pattern PAIR =
        Pattern.compile("[(\\[]?(-?\\d{1,9})(?: ?[,;:_|-] ?| )(-?\\d{1,9})[)\\]]?");
    /** These fields say where a cell is, and not what it holds. */
    private static final Pattern PLACE = Pattern.compile("(?i)[xyrcij]|row|col|column");
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
      @Override
      protected List<Field> computeValue(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        if (type.getSuperclass() != null) fields.addAll(get(type.getSuperclass()));
        for (Field field : type.getDeclaredFields()) {
          boolean isOpen = !type.getModule().isNamed() || isPublic(field.getModifiers());
          boolean isData = !isStatic(field.getModifiers()) && !field.getName().contains("$");
          if (isOpen && isData && field.trySetAccessible()) fields.add(field);
        }
        return fields;
      }
    };

    final String text;
    /** A fraction keeps its place as null. */
    final List<Long> numbers;
    private final boolean isWhole;

    private Value(String text, List<Long> numbers, boolean isWhole) {
      this.text = text.length() > MOST_LETTERS ? text.substring(0, MOST_LETTERS) + "\u2026" : text;
      this.numbers = numbers.subList(0, Math.min(numbers.size(), MOST_NUMBERS));
      this.isWhole = isWhole;
    }

    private static Value plain(String text) {
      return new Value(text, List.of(), false);
    }

    static Value of(Object thing) {
      try {
        return of(thing, 0);
      } catch (ConcurrentModificationException changing) {
        // Another thread changed a collection as we looked at it, or a sublist is out of date.
        return plain("\u2026");
      }
    }

    private static Value of(Object thing, int depth) {
      if (isWhole(thing)) {
        return new Value(thing.toString(), List.of(((Number) thing).longValue()), true);
      }
      if (thing instanceof Double || thing instanceof Float) {
        return new Value(thing.toString(), Collections.singletonList(null), false);
      }
      if (thing instanceof Character) return plain("'" + thing + "'");
      if (thing instanceof CharSequence && Sequences.isJavas(thing)) return ofText(symbol(thing));
      if (isSimple(thing)) return plain(symbol(thing));
      if (depth >= MOST_DEPTH) return plain("\u2026");
      if (thing.getClass().isArray()) return ofItems(thing, Sequences.length(thing), depth);
      if (!Sequences.isJavas(thing)) return ofFields(thing, depth);
      if (thing instanceof Collection) return ofItems(thing, ((Collection<?>) thing).size(), depth);
      if (thing instanceof Map) return ofMap((Map<?, ?>) thing, depth);
      if (thing instanceof Map.Entry) {
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) thing;
        return joined("", "=", "", ofEach(Arrays.asList(entry.getKey(), entry.getValue()), depth));
      }
      return thing instanceof Number ? plain(thing.toString()) : ofFields(thing, depth);
    }

    private static Value ofText(String text) {
      Matcher pair = PAIR.matcher(text);
      if (!pair.matches()) return plain('"' + text + '"');
      List<Long> numbers = List.of(Long.valueOf(pair.group(1)), Long.valueOf(pair.group(2)));
      return new Value('"' + text + '"', numbers, false);
    }

    private static Value ofItems(Object items, int size, int depth) {
      List<Object> first = Sequences.first(MOST_NUMBERS, items);
      Object head = first.isEmpty() ? null : first.get(0);
      int width = head instanceof CharSequence ? 0 : Sequences.length(head);
      if (items instanceof Object[] && items.getClass().getComponentType().isArray()) {
        String type = items.getClass().getSimpleName();
        return plain(type.replace("[][]", "[" + size + "][" + (head == null ? "" : width) + "]"));
      }
      if (width > LONGEST_PAIR) return plain(size + " rows of " + width);
      if (size > 1 && of(head, depth + 1).isPair()) return ofPairs(items, head, size, depth);
      String close = size > first.size() ? ", " + more(size - first.size()) + "]" : "]";
      return joined("[", ", ", close, ofEach(first, depth));
    }

    /** A path stands where its last cell is. A set has no last. */
    private static Value ofPairs(Object items, Object head, int size, int depth) {
      String opening = "[" + of(head, depth + 1).text + ", ";
      Object tail = items instanceof Deque ? ((Deque<?>) items).peekLast() : null;
      if (Sequences.isSequence(items)) tail = Sequences.get(items, size - 1);
      if (tail == null) return plain(opening + more(size - 1) + "]");
      String middle = size > 2 ? more(size - 2) + ", " : "";
      return joined(opening + middle, "", "]", List.of(of(tail, depth + 1)));
    }

    private static String more(int count) {
      return "\u2026 " + count + " more";
    }

    private static Value ofMap(Map<?, ?> map, int depth) {
      List<Object> entries = Sequences.first(MOST_NUMBERS / 2, map.entrySet());
      int unseen = map.size() - entries.size();
      String close = unseen > 0 ? ", " + more(unseen) + "}" : "}";
      Value shown = joined("{", ", ", close, ofEach(entries, depth));
      // {"row": 1, "col": 2} is one thing. A map from cells is many, and has no numbers.
      boolean isOneThing = shown.numbers.size() == map.size();
      return isOneThing ? shown : plain(shown.text);
    }

    private static Value ofFields(Object thing, int depth) {
      Class<?> type = thing.getClass();
      if (type.isSynthetic()) return plain("lambda");
      List<Value> parts = new ArrayList<>();
      for (Field field : FIELDS.get(type)) {
        Object content = read(field, thing);
        boolean isLink = field.getType() == type || content != null && content.getClass() == type;
        if (isLink || parts.size() == 2 * MOST_NUMBERS) continue;
        Value part = of(content, depth + 1);
        parts.add(new Value(field.getName() + "=" + part.text, part.numbers, false));
      }
      String name = type.isAnonymousClass() ? "object" : type.getSimpleName();
      return parts.isEmpty() ? plain(name) : joined(name + "(", ", ", ")", parts);
    }

    private static Object read(Field field, Object owner) {
      try {
        return field.get(owner);
      } catch (IllegalAccessException closed) {
        return null;
      }
    }

    private static List<Value> ofEach(List<Object> things, int depth) {
      List<Value> values = new ArrayList<>();
      for (Object thing : things) values.add(of(thing, depth + 1));
      return values;
    }

    private static Value joined(String open, String between, String close, List<Value> parts) {
      StringJoiner text = new StringJoiner(between, open, close);
      List<Long> numbers = new ArrayList<>();
      for (Value part : parts) {
        text.add(part.text);
        numbers.addAll(part.numbers);
      }
      return new Value(text.toString(), numbers, false);
    }

    static boolean isWhole(Object thing) {
      return thing instanceof Integer || thing instanceof Long
          || thing instanceof Short || thing instanceof Byte;
    }

    static boolean isSimple(Object thing) {
      return thing == null || thing instanceof Character || thing instanceof Boolean
          || thing instanceof Enum || thing instanceof String || isWhole(thing);
    }

    /** What a cell holds. An object is known by its simple fields, such as `wall=true`. */
    static String symbol(Object thing) {
      if (thing instanceof Enum) return ((Enum<?>) thing).name();
      if (thing instanceof CharSequence && Sequences.isJavas(thing)) {
        CharSequence text = (CharSequence) thing;
        return text.subSequence(0, Math.min(text.length(), MOST_LETTERS)).toString();
      }
      if (isSimple(thing)) return String.valueOf(thing);
      StringJoiner flags = new StringJoiner(" ");
      for (Field field : FIELDS.get(thing.getClass())) {
        Object content = read(field, thing);
        if (content != null && isSimple(content) && !PLACE.matcher(field.getName()).matches()) {
          flags.add(field.getName() + "=" + symbol(content));
        }
      }
      return flags.length() > 0 ? flags.toString() : of(thing).text;
    }

    /** One side of a comparison as JSON: a number, a symbol or a list of numbers. Or else null. */
    static String operand(Object thing) {
      if (thing == null) return null;
      Value value = of(thing);
      if (value.isWhole) return value.text;
      if (value.isPair()) return value.numbers.toString();
      return isSimple(thing) ? Journal.quote(symbol(thing)) : null;
    }

    boolean isPair() {
      return numbers.size() - Collections.frequency(numbers, null) >= 2;
    }

    String json() {
      if (isWhole) return text;
      if (numbers.size() == Collections.frequency(numbers, null)) return Journal.quote(text);
      StringBuilder json = new StringBuilder("[").append(Journal.quote(text));
      for (Long number : numbers) json.append(',').append(number);
      return json.append(']').toString();
    }
  }

  /** The `x` of some `x[a][b]`, with the symbols that the recording holds for it. */
  static final class Grid {
    final int number;
    final String name;
    final Object rows;
    final List<List<String>> recorded = new ArrayList<>();

    Grid(int number, String name, Object rows) {
      this.number = number;
      this.name = name;
      this.rows = rows;
    }
  }

  /** A place in a grid, or outside it. */
  static final class Cell {
    final Grid grid;
    final int row;
    final int col;

    Cell(Grid grid, int row, int col) {
      this.grid = grid;
      this.row = row;
      this.col = col;
    }

    /** What it really holds, or null if it is outside. */
    String symbol() {
      Object cells = Sequences.has(grid.rows, row) ? Sequences.get(grid.rows, row) : null;
      return Sequences.has(cells, col) ? Value.symbol(Sequences.get(cells, col)) : null;
    }

    /** What the recording says that it holds, likewise. */
    String recorded() {
      List<String> cells = Sequences.has(grid.recorded, row) ? grid.recorded.get(row) : null;
      return Sequences.has(cells, col) ? cells.get(col) : null;
    }
  }

  /** Records each use of a grid, and keeps the recording right about what the grids hold. */
  static final class Grids {
    private static final int MOST_CELLS = 2_000_000;
    private static final int MOST_LETTERS_IN_AN_EVENT = 1_000_000;
    private static final int EFFORT_TO_WRITE_A_CELL = 20;

    private final Journal journal;
    private final Patch patch;
    private final List<Grid> all = new ArrayList<>();
    private final Map<Object, Grid> byRows = new IdentityHashMap<>();
    /** For each array that was seen to be a row, its first cell. */
    private final Map<Object, Cell> rowStarts = new IdentityHashMap<>();
    private final Set<Site> usedSites = new HashSet<>();

    Grids(Journal journal, Patch patch) {
      this.journal = journal;
      this.patch = patch;
    }

    /** The program is about to use a cell. Gives that cell, or null if it is in no grid. */
    Cell use(Site site, Object rows, int row, int col) {
      if (site.fact != Fact.WILL_WRITE_IN_ROW) return useCell(site, rows, row, col);
      Cell start = rowStarts.get(rows);
      if (start == null || !Sequences.has(start.grid.rows, start.row)) return null;
      boolean isStillThere = Sequences.get(start.grid.rows, start.row) == rows;
      return isStillThere ? useCell(site, start.grid.rows, start.row, col) : null;
    }

    private Cell useCell(Site site, Object rows, int row, int col) {
      Grid grid = byRows.get(rows);
      if (grid == null && !isGrid(rows)) return null;
      boolean isFirstUse = usedSites.add(site);
      if (isFirstUse && patch != null && patch.site == site.number) patch.applyTo(rows);
      if (grid == null) {
        grid = new Grid(all.size(), site.name, rows);
        all.add(grid);
        byRows.put(rows, grid);
        announce(grid);
      } else if (isFirstUse && (journal.hasTime() || patch != null)) {
        compare(grid);
      }
      Cell cell = new Cell(grid, row, col);
      if (!Objects.equals(cell.symbol(), cell.recorded())) catchUp(cell);
      // A write outside the grid never happens: the program only asks for that cell, and fails.
      if (site.fact == Fact.READ || site.fact == Fact.WILL_UPDATE || cell.recorded() == null) {
        journal.write("read", site.number, grid.number, row, col);
      }
      return cell;
    }

    void wrote(Site site, Cell cell) {
      String symbol = cell == null ? null : cell.symbol();
      if (symbol == null || cell.recorded() == null) return;
      cell.grid.recorded.get(cell.row).set(cell.col, symbol);
      String json = Journal.quote(symbol);
      journal.write("write", site.number, cell.grid.number, cell.row, cell.col, json);
    }

    private static boolean isGrid(Object rows) {
      long height = Sequences.length(rows);
      long width = height == 0 ? 0 : Sequences.length(Sequences.get(rows, 0));
      return Sequences.isSequence(rows) && height * width <= MOST_CELLS;
    }

    private void announce(Grid grid) {
      grid.recorded.clear();
      StringJoiner json = new StringJoiner(",", "[", "]");
      for (Object row : Sequences.all(grid.rows)) {
        if (json.length() > MOST_LETTERS_IN_AN_EVENT) break;
        List<String> symbols = symbolsOf(grid, grid.recorded.size(), row);
        grid.recorded.add(symbols);
        json.add(Journal.quote(symbols));
      }
      journal.write("grid", grid.number, Journal.quote(grid.name), json);
      compareRows(grid, grid.recorded.size(), Sequences.length(grid.rows));
    }

    /** A cell was changed by other means, such as Arrays.fill. So, it may be, were others. */
    private void catchUp(Cell cell) {
      Grid grid = cell.grid;
      if (journal.hasTime() || !Sequences.has(grid.rows, cell.row)) compare(grid);
      else compareRows(grid, Math.min(cell.row, grid.recorded.size()), cell.row + 1);
    }

    private void compare(Grid grid) {
      int height = Sequences.length(grid.rows);
      if (height >= grid.recorded.size()) {
        compareRows(grid, 0, height);
      } else {
        announce(grid);
        for (List<String> row : grid.recorded) journal.spend(EFFORT_TO_WRITE_A_CELL * row.size());
      }
    }

    void compareAll() {
      for (Grid grid : all) compareRows(grid, 0, Sequences.length(grid.rows));
    }

    private void compareRows(Grid grid, int from, int to) {
      for (int row = from; row < to; row++) {
        List<String> symbols = symbolsOf(grid, row, Sequences.get(grid.rows, row));
        if (row == grid.recorded.size()) grid.recorded.add(symbols);
        else if (grid.recorded.set(row, symbols).equals(symbols)) continue;
        journal.write("row", grid.number, row, Journal.quote(symbols));
      }
    }

    private List<String> symbolsOf(Grid grid, int index, Object row) {
      if (row != null && row.getClass().isArray()) rowStarts.put(row, new Cell(grid, index, 0));
      List<String> symbols = new ArrayList<>();
      for (Object cell : Sequences.all(row)) symbols.add(Value.symbol(cell));
      journal.spend(symbols.size() + EFFORT_TO_WRITE_A_CELL);
      return symbols;
    }
  }

  /**
   * Other walls to try. Its text has a line for the site's number, one for the budget of lines, and
   * one for each row, with tabs between the symbols.
   */
  static final class Patch {
    final int site;
    final int mostLines;
    private final List<String[]> symbols = new ArrayList<>();

    Patch(String text) {
      String[] lines = text.split("\n", -1);
      site = Integer.parseInt(lines[0]);
      mostLines = lines[1].isEmpty() ? Journal.MOST_LINES : Integer.parseInt(lines[1]);
      for (int at = 2; at < lines.length; at++) symbols.add(lines[at].split("\t"));
    }

    void applyTo(Object rows) {
      for (int row = 0; row < Math.min(symbols.size(), Sequences.length(rows)); row++) {
        Object cells = Sequences.get(rows, row);
        Object changed = cells instanceof String ? new StringBuilder((String) cells) : cells;
        String[] wanted = symbols.get(row);
        for (int col = 0; col < Math.min(wanted.length, Sequences.length(cells)); col++) {
          Object old = Sequences.get(cells, col);
          if (!Value.symbol(old).equals(wanted[col])) put(changed, col, like(old, wanted[col]));
        }
        if (cells instanceof String) put(rows, row, changed.toString());
      }
    }

    /** A symbol as the same kind of thing as the cell held. A cell that is an object stays. */
    private static Object like(Object old, String symbol) {
      if (symbol.isEmpty()) return old;
      if (old instanceof Character) return symbol.charAt(0);
      if (old instanceof Boolean) return Boolean.valueOf(symbol);
      if (old instanceof Integer) return Integer.valueOf(symbol);
      if (old instanceof Long) return Long.valueOf(symbol);
      if (old instanceof Short) return Short.valueOf(symbol);
      if (old instanceof Byte) return Byte.valueOf(symbol);
      if (old instanceof Double) return Double.valueOf(symbol);
      if (old instanceof Enum) {
        for (Object constant : ((Enum<?>) old).getDeclaringClass().getEnumConstants()) {
          if (Value.symbol(constant).equals(symbol)) return constant;
        }
      }
      return old instanceof String ? symbol : old;
    }

    @SuppressWarnings("unchecked")
    private static void put(Object row, int index, Object thing) {
      try {
        if (row instanceof List) ((List<Object>) row).set(index, thing);
        else if (row instanceof StringBuilder) ((StringBuilder) row).setCharAt(index, (char) thing);
        else if (row instanceof StringBuffer) ((StringBuffer) row).setCharAt(index, (char) thing);
        else Array.set(row, index, thing);
      } catch (UnsupportedOperationException unchangeable) {
        // A List.of(...) keeps its walls, and the recording shows that it did.
      }
    }
  }

  /** Finds the collections that may hold cells: those whose items have two numbers or more. */
  static final class Boxes {
    private static final int MOST_FROM_A_SITE = 20;

    private final Journal journal;
    private final Map<Object, Box> boxes = new IdentityHashMap<>();
    private final Map<Site, Integer> announced = new HashMap<>();
    private final AtomicInteger itemNumbers = new AtomicInteger();

    Boxes(Journal journal) {
      this.journal = journal;
    }

    void willChange(Site site, Object collection) {
      Box box = boxes.get(collection);
      if (box == null) announce(site, collection);
      else if (box.growth() != 0) box.compare();
    }

    /** `site.name` is the method that was called, with `argument`, and that gave `result`. */
    void changed(Site site, Object collection, Object argument, Object result) {
      Box box = boxes.get(collection);
      if (box == null) announce(site.parts.get(0), collection);
      else box.changed(site.name, argument, result);
    }

    private void announce(Site site, Object collection) {
      if (!Sequences.isJavas(collection)) return;
      if (announced.getOrDefault(site, 0) == MOST_FROM_A_SITE) return;
      Collection<?> items = collection instanceof Map
          ? ((Map<?, ?>) collection).keySet()
          : (Collection<?>) collection;
      List<Object> first = Sequences.first(1, items);
      if (first.isEmpty() || !Value.of(first.get(0)).isPair()) return;
      announced.merge(site, 1, Integer::sum);
      Box box = new Box(boxes.size(), items, journal, itemNumbers);
      boxes.put(collection, box);
      String type = collection.getClass().getSimpleName();
      journal.write("box", box.number, Journal.quote(site.name), Journal.quote(type));
      box.addAll(items);
    }
  }

  /** One collection, with the items that the recording holds for it. */
  static final class Box {
    private static final int EFFORT_AN_ITEM = 10;

    final int number;
    private final Collection<?> items;
    private final Journal journal;
    private final AtomicInteger itemNumbers;
    /** One object may be in a list several times, with a number for each. */
    private final Map<Object, Deque<Integer>> recorded = new IdentityHashMap<>();
    /** `set.remove(new Point(1, 2))` removes another object, which looks the same. */
    private final Map<String, Object> byLooks = new HashMap<>();
    private int size;

    Box(int number, Collection<?> items, Journal journal, AtomicInteger itemNumbers) {
      this.number = number;
      this.items = items;
      this.journal = journal;
      this.itemNumbers = itemNumbers;
    }

    int growth() {
      return items.size() - size;
    }

    /** Mostly the call itself says what changed, so the collection need not be looked through. */
    void changed(String method, Object argument, Object result) {
      int growth = growth();
      if (method.equals("addAll") && argument instanceof Collection && Sequences.isJavas(argument)
          && growth == ((Collection<?>) argument).size()) {
        addAll((Collection<?>) argument);
      } else if (growth == 1 && argument != null && !method.endsWith("All")) {
        add(argument);
      } else if (growth == -1 && !method.endsWith("All") && !method.endsWith("If")) {
        Object gone = argument != null ? argument : result;
        if (!recorded.containsKey(gone)) gone = byLooks.get(Value.of(gone).json());
        boolean isNewest = method.endsWith("Last") || argument == null && !(items instanceof Queue);
        if (recorded.containsKey(gone)) remove(gone, isNewest || method.equals("pop"));
        else compare();
      } else if (growth != 0 || method.startsWith("set")) {
        compare();
      }
    }

    void addAll(Collection<?> things) {
      for (Object thing : things) add(thing);
    }

    private void add(Object thing) {
      int item = itemNumbers.getAndIncrement();
      String looks = Value.of(thing).json();
      recorded.computeIfAbsent(thing, key -> new ArrayDeque<>(1)).add(item);
      byLooks.put(looks, thing);
      size++;
      journal.write("add", number, item, looks);
    }

    private void remove(Object thing, boolean newest) {
      Deque<Integer> numbers = recorded.get(thing);
      journal.write("remove", number, newest ? numbers.removeLast() : numbers.removeFirst());
      if (numbers.isEmpty()) recorded.remove(thing);
      size--;
    }

    void compare() {
      if (!journal.hasTime() && !items.isEmpty()) return;
      journal.spend((long) EFFORT_AN_ITEM * (size + items.size()));
      Map<Object, Integer> counts = new IdentityHashMap<>();
      List<Object> joined = new ArrayList<>();
      for (Object thing : items) {
        int known = recorded.containsKey(thing) ? recorded.get(thing).size() : 0;
        if (counts.merge(thing, 1, Integer::sum) > known) joined.add(thing);
      }
      Map<Integer, Object> gone = new TreeMap<>();
      recorded.forEach((thing, numbers) -> numbers.stream()
          .skip(counts.getOrDefault(thing, 0))
          .forEach(item -> gone.put(item, thing)));
      for (Object thing : gone.values()) remove(thing, true);
      addAll(joined);
    }
  }
}
