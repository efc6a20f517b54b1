import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Rewrites the files that it is given, so that +, -, *, ++ and -- on int and long become
 * Math.addExact and the like. The compiler tells the types. Every line keeps its number.
 */
public final class ExactArithmetic extends TreePathScanner<Void, Void> {
    private static final List<String> AS_INT =
            Arrays.asList(
                    "int", "short", "byte", "char", "java.lang.Integer", "java.lang.Short",
                    "java.lang.Byte", "java.lang.Character");
    private static final List<String> AS_LONG = Arrays.asList("long", "java.lang.Long");

    private static final class Edit {
        final int start;
        final int end;
        final String text;

        Edit(int start, int end, String text) {
            this.start = start;
            this.end = end;
            this.text = text;
        }
    }

    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String source;
    private final List<Edit> edits = new ArrayList<>();
    /** The compiler may put one expression in two places of the tree. */
    private final Set<Tree> seen = new HashSet<>();

    private ExactArithmetic(Trees trees, CompilationUnitTree unit) throws IOException {
        this.trees = trees;
        this.unit = unit;
        this.source = unit.getSourceFile().getCharContent(true).toString();
    }

    public static void main(String[] paths) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files =
                compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        Iterable<? extends JavaFileObject> sources = files.getJavaFileObjects(paths);
        List<String> options = Arrays.asList("-proc:none");
        JavacTask task =
                (JavacTask) compiler.getTask(null, files, ignored -> {}, options, null, sources);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        task.analyze();
        for (CompilationUnitTree unit : units) {
            String text = new ExactArithmetic(Trees.instance(task), unit).rewritten();
            Files.write(
                    Paths.get(unit.getSourceFile().toUri()), text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private String rewritten() {
        scan(unit, null);
        // The sort is stable, so an outer call still opens before an inner one.
        edits.sort(Comparator.comparingInt(edit -> edit.start));
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            text.append(source, done, edit.start).append(edit.text);
            text.append(source.substring(edit.start, edit.end).replaceAll("[^\n]", ""));
            done = edit.end;
        }
        return text.append(source, done, source.length()).toString();
    }

    @Override
    public Void visitBinary(BinaryTree node, Void nothing) {
        if (!seen.add(node)) {
            return null;
        }
        String method = method(node);
        String type = type(node);
        // A constant has to stay one, as in a case label.
        if (method == null || !isIntegral(type) || end(node) < 0 || isConstant(node)) {
            return super.visitBinary(node, nothing);
        }
        edits.add(new Edit(start(node), start(node), " " + method + "("));
        scan(node.getLeftOperand(), nothing);
        finishCall(node.getLeftOperand(), ", ", node.getRightOperand());
        return null;
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree node, Void nothing) {
        if (!seen.add(node)) {
            return null;
        }
        String method = method(node);
        Tree target = node.getVariable();
        String operand = type(node.getExpression());
        boolean keepsType =
                AS_LONG.contains(type(target)) && isIntegral(operand)
                        || type(target).equals("int") && AS_INT.contains(operand);
        if (method == null || !keepsType || end(node) < 0 || !canRepeat(target)) {
            return super.visitCompoundAssignment(node, nothing);
        }
        String again = source.substring(start(target), end(target));
        if (!again.contains("\n")) {
            finishCall(target, " = " + method + "(" + again + ", ", node.getExpression());
        }
        return null;
    }

    @Override
    public Void visitUnary(UnaryTree node, Void nothing) {
        if (!seen.add(node)) {
            return null;
        }
        String method = method(node);
        if (method == null || !isIntegral(type(node)) || end(node) < 0 || isConstant(node)) {
            return super.visitUnary(node, nothing);
        }
        if (node.getKind() == Tree.Kind.UNARY_MINUS) {
            edits.add(new Edit(start(node), start(node.getExpression()), " " + method + "("));
            scan(node.getExpression(), nothing);
            edits.add(new Edit(end(node), end(node), ")"));
            return null;
        }
        String step = checkedStep(node, method);
        if (step == null) {
            return super.visitUnary(node, nothing);
        }
        edits.add(new Edit(start(node), end(node), " " + step));
        return null;
    }

    /** What takes the place of a ++ or a --, or null where that would change its meaning. */
    private String checkedStep(UnaryTree node, String method) {
        Tree target = node.getExpression();
        String again = source.substring(start(target), end(target));
        if (!canRepeat(target) || again.contains("\n")) {
            return null;
        }
        String type = type(target);
        String assignment = again + " = " + method + "(" + again + ", 1)";
        boolean isPrimitive = type.equals("int") || type.equals("long");
        if (getCurrentPath().getParentPath().getLeaf() instanceof ExpressionStatementTree) {
            boolean isBoxed = type.equals("java.lang.Integer") || type.equals("java.lang.Long");
            return isPrimitive || isBoxed ? assignment : null;
        }
        // A call can stand wherever ++ can, also as the body of a lambda. It would unbox its value.
        String call = "java.lang.Math.addExact(" + assignment + ", " + wayBack(node) + ")";
        return isPrimitive ? call : null;
    }

    /** What has to be added to the variable's new value to give the value of a ++ or a --. */
    private static int wayBack(UnaryTree node) {
        switch (node.getKind()) {
            case POSTFIX_INCREMENT:
                return -1;
            case POSTFIX_DECREMENT:
                return 1;
            default:
                return 0;
        }
    }

    /** Puts {@code between} in place of the operator, and closes the call after {@code right}. */
    private void finishCall(Tree left, String between, Tree right) {
        edits.add(new Edit(end(left), start(right), between));
        scan(right, null);
        edits.add(new Edit(end(right), end(right), ")"));
    }

    private static String method(Tree node) {
        switch (node.getKind()) {
            case PLUS:
            case PLUS_ASSIGNMENT:
            case PREFIX_INCREMENT:
            case POSTFIX_INCREMENT:
                return "java.lang.Math.addExact";
            case MINUS:
            case MINUS_ASSIGNMENT:
            case PREFIX_DECREMENT:
            case POSTFIX_DECREMENT:
                return "java.lang.Math.subtractExact";
            case MULTIPLY:
            case MULTIPLY_ASSIGNMENT:
                return "java.lang.Math.multiplyExact";
            case UNARY_MINUS:
                return "java.lang.Math.negateExact";
            default:
                return null;
        }
    }

    /** Whether evaluating it twice changes nothing. */
    private static boolean canRepeat(Tree node) {
        if (node instanceof ArrayAccessTree) {
            ArrayAccessTree access = (ArrayAccessTree) node;
            return canRepeat(access.getExpression()) && canRepeat(access.getIndex());
        } else if (node instanceof BinaryTree) {
            BinaryTree binary = (BinaryTree) node;
            return canRepeat(binary.getLeftOperand()) && canRepeat(binary.getRightOperand());
        } else if (node instanceof MemberSelectTree) {
            return canRepeat(((MemberSelectTree) node).getExpression());
        } else if (node instanceof ParenthesizedTree) {
            return canRepeat(((ParenthesizedTree) node).getExpression());
        }
        return node instanceof IdentifierTree || node instanceof LiteralTree;
    }

    private boolean isConstant(Tree node) {
        if (node instanceof BinaryTree) {
            BinaryTree binary = (BinaryTree) node;
            return isConstant(binary.getLeftOperand()) && isConstant(binary.getRightOperand());
        } else if (node instanceof ConditionalExpressionTree) {
            ConditionalExpressionTree choice = (ConditionalExpressionTree) node;
            return isConstant(choice.getCondition())
                    && isConstant(choice.getTrueExpression())
                    && isConstant(choice.getFalseExpression());
        } else if (node instanceof UnaryTree) {
            return isConstant(((UnaryTree) node).getExpression());
        } else if (node instanceof ParenthesizedTree) {
            return isConstant(((ParenthesizedTree) node).getExpression());
        } else if (node instanceof TypeCastTree) {
            return isConstant(((TypeCastTree) node).getExpression());
        } else if (node instanceof IdentifierTree || node instanceof MemberSelectTree) {
            Element named = trees.getElement(new TreePath(getCurrentPath(), node));
            return named instanceof VariableElement
                    && ((VariableElement) named).getConstantValue() != null;
        }
        return node instanceof LiteralTree;
    }

    private static boolean isIntegral(String type) {
        return AS_INT.contains(type) || AS_LONG.contains(type);
    }

    private String type(Tree node) {
        return String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), node)));
    }

    private int start(Tree node) {
        return (int) trees.getSourcePositions().getStartPosition(unit, node);
    }

    private int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(unit, node);
    }
}
