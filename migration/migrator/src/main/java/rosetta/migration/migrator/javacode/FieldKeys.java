package rosetta.migration.migrator.javacode;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * {@code keyBy} by position or name. The key stays a Flink {@code Tuple}, which is what the
 * functions downstream declare, and what savepoints hold.
 */
final class FieldKeys {
  private FieldKeys() {}

  static void rewrite(JavaFile file) {
    List<MethodCallExpr> calls =
        new ArrayList<>(file.calls("keyBy").filter(call -> isByField(file, call)).toList());
    Collections.reverse(calls);
    for (MethodCallExpr call : calls) {
      Expression stream = call.getScope().orElseThrow();
      file.settle(call);
      file.edits().insert(file.start(stream), file.helper("TupleKeys") + ".keyBy(");
      String between = file.edits().apply(file.end(stream), file.start(call.getName()));
      // Comments and line breaks before the dot stay, now after the comma.
      String gap = between.substring(0, between.lastIndexOf('.'));
      file.edits()
          .replace(
              file.end(stream), file.start(call.getArgument(0)), "," + (gap.isEmpty() ? " " : gap));
    }
  }

  static boolean isByField(JavaFile file, MethodCallExpr call) {
    return file.types().onStream(call)
        && call.getArguments().isNonEmpty()
        && call.getArguments().stream().allMatch(argument -> isField(file, argument));
  }

  static boolean isField(JavaFile file, Expression argument) {
    return file.types()
        .typeName(argument)
        .filter(n -> n.matches("(int|String)(\\[])?"))
        .isPresent();
  }
}
