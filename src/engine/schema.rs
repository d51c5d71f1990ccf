//! Stand-ins for the schemas that the OpenAPI document fills in from the registry.

macro_rules! stand_ins {
    ($($name:ident)*) => {$(
        #[derive(utoipa::ToSchema)]
        pub(crate) struct $name;
    )*};
}
stand_ins!(GameId Rules Details ReasonCode OutcomeCode ResultCode ExportFormat ExplanationCode LeftOutCode);
