package org.mpiconform.results.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.FortranKind;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.Shared;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.InjectableValues;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.TypeIdResolver;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;
import tools.jackson.databind.type.LogicalType;

/**
 * The rules by which every {@link Line} is JSON. A field is required unless it is a list or a flag, or its record says
 * otherwise. Null counts as absent, unknown fields and kinds are passed over, and no value is converted to another type.
 */
final class Mapping {
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(
                    MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY,
                    MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE, EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY, MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .changeDefaultPropertyInclusion(usual -> usual.withValueInclusion(JsonInclude.Include.NON_ABSENT))
            .changeDefaultNullHandling(usual -> JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
            .withConfigOverride(
                    List.class, list -> list.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .withConfigOverride(
                    boolean.class, flag -> flag.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .addMixIn(Layout.class, LayoutFields.class)
            .addMixIn(FortranKind.class, KindFields.class)
            .addModule(new SimpleModule()
                    .addSerializer(Family.class, ToStringSerializer.instance)
                    .addSerializer(Value.class, new Values.Writer())
                    .addDeserializer(Value.class, new Values.Reader())
                    .addDeserializer(int.class, new Count()))
            .addHandler(new LaterKinds())
            .build();

    static final ObjectWriter WRITER = MAPPER.writerFor(Line.class);

    private Mapping() {}

    /** What one reader reads shares its observations. */
    static ObjectReader newReader() {
        return MAPPER.reader(new InjectableValues.Std().addValue(Shared.class, new Shared()));
    }

    /** The model knows nothing of JSON, so the annotations of its records are here. */
    interface LayoutFields {
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean alignmentVaries();
    }

    interface KindFields {
        @JsonUnwrapped
        Layout layout();
    }

    /** Every {@code int} of the file counts something. */
    private static final class Count extends ValueDeserializer<Integer> {
        @Override
        public Integer deserialize(JsonParser json, DeserializationContext context) {
            if (!json.hasToken(JsonToken.VALUE_NUMBER_INT)) {
                return (Integer) context.handleUnexpectedToken(int.class, json);
            }
            long number = json.getLongValue();
            if (number < 0 || number > Integer.MAX_VALUE) {
                throw context.weirdNumberException(number, int.class, "not a count");
            }
            return (int) number;
        }

        @Override
        public Integer getEmptyValue(DeserializationContext context) {
            return 0;
        }
    }

    private static final class LaterKinds extends DeserializationProblemHandler {
        @Override
        public JavaType handleUnknownTypeId(
                DeserializationContext context, JavaType base, String kind, TypeIdResolver kinds, String message) {
            if (!context.getParser().hasToken(JsonToken.VALUE_STRING)) {
                throw new BadInput("\"kind\" must be a string");
            }
            return context.constructType(Line.Unknown.class);
        }
    }
}
