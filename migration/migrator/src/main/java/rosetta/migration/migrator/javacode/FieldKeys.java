package rosetta.migration.migrator.javacode;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.List;

/**
 * {@code keyBy} and {@code partitionCustom} by position or name. The key stays a Flink {@code
 * Tuple}, which is what the functions downstream declare, and what savepoints hold.
 */
final class FieldKeys {
  private FieldKeys() {}

  static void rewrite(JavaFile file) {
    // Outer calls come first, and so open their brackets first.
    List<MethodCallExpr> calls =
        file.calls("keyBy|partitionCustom").filter(call -> isByField(file, call)).toList();
    for (MethodCallExpr call : calls) {
      Expression stream = call.getScope().orElseThrow();
      file.settle(call);
      file.edits()
          .insert(
              file.start(stream), file.helper("TupleKeys") + "." + call.getNameAsString() + "(");
      String between = file.edits().apply(file.end(stream), file.start(call.getName()));
      // Comments and line breaks before the dot stay, now after the comma.
      String gap = between.substring(0, between.lastIndexOf('.'));
      file.edits()
          .replace(
              file.end(stream), file.start(call.getArgument(0)), "," + (gap.isEmpty() ? " " : gap));
    }
  }

  private static boolean isByField(JavaFile file, MethodCallExpr call) {
    return file.types().onStream(call)
        && call.getArguments().getLast().filter(argument -> isField(file, argument)).isPresent();
  }

  private static boolean isField(JavaFile file, Expression argument) {
    return file.types()
        .typeName(argument)
        .filter(n -> n.matches("(int|String)(\\[])?"))
        .isPresent();
  }
}
