package rosetta.migration.migrator.javacode;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rosetta.migration.model.Library;

/**
 * Kafka consumers and producers become helpers that keep their defaults. Only those whose whole
 * life can be seen are rewritten: made, perhaps set up, and added to a job within one method.
 */
record KafkaConnectors(JavaFile file) {
  private static final String KAFKA = "streaming\\.connectors\\.kafka\\.";
  private static final String CONSUMER = KAFKA + "FlinkKafkaConsumer(09|010|011)?";
  private static final String PRODUCER = KAFKA + "FlinkKafkaProducer(09|010|011)?";
  private static final String WRAPPER = ".*\\.KeyedSerializationSchemaWrapper";
  private static final String CONSUMER_SETTERS =
      "setStartFrom(Earliest|Latest|GroupOffsets|Timestamp)|setCommitOffsetsOnCheckpoints";

  static void rewrite(JavaFile file) {
    KafkaConnectors rule = new KafkaConnectors(file);
    for (ObjectCreationExpr creation : file.unit().findAll(ObjectCreationExpr.class)) {
      if (creation.getArguments().size() == 3 && creation.getAnonymousClassBody().isEmpty()) {
        if (file.types().is(creation.getType(), CONSUMER)) {
          rule.consumer(creation);
        } else if (file.types().is(creation.getType(), PRODUCER)) {
          rule.producer(creation);
        }
      }
    }
  }

  private void consumer(ObjectCreationExpr creation) {
    Optional<List<MethodCallExpr>> sources = additions(creation, "addSource", CONSUMER_SETTERS);
    if (sources.isEmpty() || !isValueSchema(creation.getArgument(1))) {
      return;
    }
    rename(creation, file.helper("KafkaReader"));
    file.calls("assignTimestampsAndWatermarks")
        .filter(call -> !file.isSettled(call))
        .forEach(
            call ->
                file.manual(
                    "kafka-idle-subtasks",
                    call,
                    "Kafka subtasks without a partition used to count as idle. Now they hold back this watermark for ever.",
                    "Keep the parallelism at or below the number of partitions, or add withIdleness.",
                    ""));
    for (MethodCallExpr call : sources.get()) {
      Expression reader = call.getArgument(0);
      String environment = file.quote(call.getScope().orElseThrow());
      file.edits().replace(file.start(call), file.start(reader), "");
      file.edits().replace(file.end(reader), file.end(call), ".readFrom(" + environment + ")");
    }
  }

  private void producer(ObjectCreationExpr creation) {
    Optional<List<MethodCallExpr>> sinks =
        additions(creation, "addSink", "setWriteTimestampToKafka");
    boolean brokersFirst = isText(creation.getArgument(1));
    Expression schema = creation.getArgument(brokersFirst ? 2 : 1);
    Expression inner =
        schema instanceof ObjectCreationExpr wrapper && file.types().is(wrapper.getType(), WRAPPER)
            ? wrapper.getArgument(0)
            : schema;
    if (sinks.isEmpty() || !isValueSchema(inner)) {
      return;
    }
    rename(creation, file.helper("KafkaWriter"));
    if (!Calls.same(inner, schema)) {
      file.edits().replace(file.start(schema), file.start(inner), "");
      file.edits().replace(file.end(inner), file.end(schema), "");
    }
    for (MethodCallExpr call : sinks.get()) {
      file.replace(call.getName(), "sinkTo");
      file.edits().insert(file.end(call.getArgument(0)), ".toSink()");
    }
  }

  /** The calls that add this object to a job, if setting it up is all else that is done with it. */
  private Optional<List<MethodCallExpr>> additions(
      ObjectCreationExpr creation, String add, String setters) {
    List<Expression> uses = new ArrayList<>();
    Optional<VariableDeclarator> variable = variableOf(creation);
    if (variable.isPresent()) {
      uses.addAll(file.types().usesOf(variable.get(), variable.get().getNameAsString()));
    } else {
      uses.add(creation);
    }
    List<MethodCallExpr> found = new ArrayList<>();
    for (Expression use : uses) {
      Expression end = use;
      while (Calls.next(end).filter(call -> call.getNameAsString().matches(setters)).isPresent()) {
        end = Calls.next(end).orElseThrow();
      }
      Optional<MethodCallExpr> taker =
          Calls.taking(end)
              .filter(call -> call.getNameAsString().equals(add) && call.getArguments().size() == 1)
              .filter(call -> call.getScope().isPresent());
      if (taker.isEmpty() && Calls.statement(end).isEmpty()) {
        return Optional.empty();
      }
      taker.ifPresent(found::add);
    }
    return Optional.of(found)
        .filter(adds -> adds.stream().noneMatch(call -> isSetUpAfter(call, creation, setters)));
  }

  /** The old connectors saw settings made after they were added; their successors do not. */
  private boolean isSetUpAfter(
      MethodCallExpr addition, ObjectCreationExpr creation, String setters) {
    Node method =
        addition.stream(Node.TreeTraversal.PARENTS)
            .filter(BodyDeclaration.class::isInstance)
            .findFirst()
            .orElseThrow();
    Expression properties = creation.getArgument(2);
    return file.calls(setters + "|enableCheckpointing|setProperty|put(All)?|load")
        .filter(
            call -> method.isAncestorOf(call) && file.start(call.getName()) > file.end(addition))
        .anyMatch(
            call ->
                call.getNameAsString().matches(setters)
                    || (call.getNameAsString().equals("enableCheckpointing")
                        && addition.getNameAsString().equals("addSource"))
                    || call.getScope().filter(properties::equals).isPresent());
  }

  private void rename(ObjectCreationExpr creation, String helper) {
    List<ClassOrInterfaceType> types = new ArrayList<>(List.of(creation.getType()));
    variableOf(creation)
        .flatMap(variable -> variable.getType().toClassOrInterfaceType())
        .filter(type -> !type.getNameAsString().equals("var"))
        .ifPresent(types::add);
    for (ClassOrInterfaceType type : types) {
      file.settle(type);
      file.edits().replace(file.start(type), file.end(type.getName()), helper);
    }
    file.needs(Library.KAFKA);
    file.needs(Library.CONNECTOR_BASE);
  }

  private static Optional<VariableDeclarator> variableOf(ObjectCreationExpr creation) {
    return creation
        .getParentNode()
        .filter(VariableDeclarator.class::isInstance)
        .filter(
            variable -> variable.getParentNode().orElse(null) instanceof VariableDeclarationExpr)
        .map(VariableDeclarator.class::cast);
  }

  /** A schema that sees values only, unlike Kafka's own and the keyed ones. */
  private boolean isValueSchema(Expression schema) {
    return file.types()
        .typeName(schema)
        .filter(name -> !name.equals("?"))
        .filter(
            name ->
                !file.classes()
                    .descendsFrom(name, ".*(Kafka|Keyed|KeyValue)\\w*[sS]erializationSchema.*"))
        .isPresent();
  }

  private boolean isText(Expression expression) {
    return file.types().typeName(expression).filter("String"::equals).isPresent();
  }
}
